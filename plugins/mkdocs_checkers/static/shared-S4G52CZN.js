import{D as o}from"./shared-Y3O4F7QM.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
