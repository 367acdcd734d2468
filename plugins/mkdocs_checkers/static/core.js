import{sa as a}from"./shared-PM623OUM.js";export{a as rules};
