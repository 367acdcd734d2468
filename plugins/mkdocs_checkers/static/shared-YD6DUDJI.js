import{H as o}from"./shared-R4DLYVWJ.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
