import{ma as a}from"./shared-3DN4BATV.js";export{a as rules};
