import{os as a}from"./shared-MQHN7NHX.js";export{a as rules};
