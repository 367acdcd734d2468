import{$ as a}from"./shared-NEAUNYJN.js";export{a as rules};
