import{P as a}from"./shared-3S7IHKPB.js";export{a as rules};
