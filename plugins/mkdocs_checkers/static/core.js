import{oa as a}from"./shared-4GQDRU3T.js";export{a as rules};
