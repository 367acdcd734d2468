import{xa as a}from"./shared-GPC2XTBU.js";export{a as rules};
