import{P as a}from"./shared-NZQ3YELA.js";export{a as rules};
