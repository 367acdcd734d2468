import{wa as a}from"./shared-ZAJLFD3E.js";export{a as rules};
