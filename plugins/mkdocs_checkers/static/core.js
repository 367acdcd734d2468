import{G as a}from"./shared-6W2GFK4P.js";export{a as rules};
