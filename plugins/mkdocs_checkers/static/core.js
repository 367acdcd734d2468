import{ls as a}from"./shared-ZZHOFMM5.js";export{a as rules};
