import{os as a}from"./shared-N24BPBN6.js";export{a as rules};
