import{da as a}from"./shared-GB76REXG.js";export{a as rules};
