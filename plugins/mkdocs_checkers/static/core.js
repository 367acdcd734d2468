import{ma as a}from"./shared-BTG3AQZE.js";export{a as rules};
