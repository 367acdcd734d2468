import{P as a}from"./shared-MWN25Z3R.js";export{a as rules};
