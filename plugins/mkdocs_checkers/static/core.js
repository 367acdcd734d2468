import{fa as a}from"./shared-7767UBTU.js";export{a as rules};
