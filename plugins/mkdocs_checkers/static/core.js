import{pa as a}from"./shared-KFPKITOO.js";export{a as rules};
