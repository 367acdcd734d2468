import{P as a}from"./shared-VWL7E3F5.js";export{a as rules};
