import{C as o}from"./shared-ZAJLFD3E.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
