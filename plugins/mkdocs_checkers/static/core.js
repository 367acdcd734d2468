import{_ as a}from"./shared-CMRFDSAU.js";export{a as rules};
