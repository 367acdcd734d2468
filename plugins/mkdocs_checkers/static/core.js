import{Q as a}from"./shared-UTORJJYT.js";export{a as rules};
