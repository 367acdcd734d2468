import{$ as a}from"./shared-IIPTOXS6.js";export{a as rules};
