import{ls as a}from"./shared-X5K6L5GP.js";export{a as rules};
