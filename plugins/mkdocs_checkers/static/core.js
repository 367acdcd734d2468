import{Q as a}from"./shared-KKBLW6UB.js";export{a as rules};
