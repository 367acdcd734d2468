import{rs as a}from"./shared-PQVA2MRB.js";export{a as rules};
