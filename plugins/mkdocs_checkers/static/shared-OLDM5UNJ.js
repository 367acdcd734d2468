import{e as o}from"./shared-X5K6L5GP.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
