import{ta as a}from"./shared-2WCAGKKT.js";export{a as rules};
