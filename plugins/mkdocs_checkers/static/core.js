import{$ as a}from"./shared-STGLS5DK.js";export{a as rules};
