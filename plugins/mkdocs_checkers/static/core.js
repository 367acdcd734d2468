import{ma as a}from"./shared-BKHW3WVL.js";export{a as rules};
