import{e as o}from"./shared-23ZABLNQ.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
