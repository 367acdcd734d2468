import{ma as a}from"./shared-R4DLYVWJ.js";export{a as rules};
