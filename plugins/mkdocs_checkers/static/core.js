import{aa as a}from"./shared-DD2GCIGI.js";export{a as rules};
