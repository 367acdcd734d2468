import{ta as a}from"./shared-MXNEZGP3.js";export{a as rules};
