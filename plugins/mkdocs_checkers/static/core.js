import{ma as a}from"./shared-GICIO5LK.js";export{a as rules};
