import{rs as a}from"./shared-URDUBGIX.js";export{a as rules};
