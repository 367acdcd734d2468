import{oa as a}from"./shared-XZN6NNHW.js";export{a as rules};
