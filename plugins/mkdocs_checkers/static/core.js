import{os as a}from"./shared-23ZABLNQ.js";export{a as rules};
