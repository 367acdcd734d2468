import{os as a}from"./shared-YRWLC4WJ.js";export{a as rules};
