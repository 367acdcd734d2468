import{P as a}from"./shared-57M6OIJW.js";export{a as rules};
