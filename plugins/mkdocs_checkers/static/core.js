import{aa as a}from"./shared-Q2YWFEXM.js";export{a as rules};
