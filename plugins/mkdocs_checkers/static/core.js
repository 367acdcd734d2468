import{Q as a}from"./shared-ZJZKLZNH.js";export{a as rules};
