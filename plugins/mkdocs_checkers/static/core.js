import{P as a}from"./shared-FX6YFEEI.js";export{a as rules};
