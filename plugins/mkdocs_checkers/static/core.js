import{P as a}from"./shared-WITAON7H.js";export{a as rules};
