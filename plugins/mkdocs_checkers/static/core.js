import{fa as a}from"./shared-FXY44EN4.js";export{a as rules};
