import{pa as a}from"./shared-6ICOEF6H.js";export{a as rules};
