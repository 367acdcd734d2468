import{ls as a}from"./shared-A5VWUQWR.js";export{a as rules};
