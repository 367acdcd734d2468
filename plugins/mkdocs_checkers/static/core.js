import{wa as a}from"./shared-B3MEVS5I.js";export{a as rules};
