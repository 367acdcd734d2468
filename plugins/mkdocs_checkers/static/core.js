import{T as a}from"./shared-RRFMZ7UY.js";export{a as rules};
