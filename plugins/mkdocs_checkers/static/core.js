import{S as a}from"./shared-5IJPMKQD.js";export{a as rules};
