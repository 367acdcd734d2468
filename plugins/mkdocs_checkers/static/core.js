import{$ as a}from"./shared-P27ODAPS.js";export{a as rules};
