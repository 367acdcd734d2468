import{_ as a}from"./shared-AHJ46DNJ.js";export{a as rules};
