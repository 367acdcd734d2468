import{aa as a}from"./shared-MNAROMBR.js";export{a as rules};
