import{e as o}from"./shared-3XZAFMLP.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
