import{oa as a}from"./shared-UBQ75D5B.js";export{a as rules};
