import{ta as a}from"./shared-2DMCNNSE.js";export{a as rules};
