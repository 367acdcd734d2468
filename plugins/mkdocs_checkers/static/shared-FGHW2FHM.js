import{E as o}from"./shared-7LWH36RV.js";function n(e,a){o("a",{download:e,href:URL.createObjectURL(new Blob([a]))}).click()}export{n as a};
