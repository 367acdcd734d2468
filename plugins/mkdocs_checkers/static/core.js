import{fa as a}from"./shared-QQ5XKEKD.js";export{a as rules};
