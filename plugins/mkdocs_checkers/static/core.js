import{T as a}from"./shared-ZJBS7XRL.js";export{a as rules};
