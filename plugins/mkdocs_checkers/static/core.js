import{qa as a}from"./shared-QPW3ZZ7B.js";export{a as rules};
