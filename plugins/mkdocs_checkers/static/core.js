import{ha as a}from"./shared-7LWH36RV.js";export{a as rules};
