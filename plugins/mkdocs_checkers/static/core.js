import{V as a}from"./shared-XMIWHUU5.js";export{a as rules};
