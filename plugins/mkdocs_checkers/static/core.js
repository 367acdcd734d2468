import{G as a}from"./shared-S6FRPEQO.js";export{a as rules};
