import{is as a}from"./shared-3XZAFMLP.js";export{a as rules};
