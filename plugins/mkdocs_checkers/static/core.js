import{aa as a}from"./shared-Z2J5ZWMQ.js";export{a as rules};
