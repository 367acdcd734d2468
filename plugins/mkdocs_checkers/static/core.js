import{P as a}from"./shared-RN32BNZS.js";export{a as rules};
