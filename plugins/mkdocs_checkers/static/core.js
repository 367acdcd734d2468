import{pa as a}from"./shared-53AYQFZH.js";export{a as rules};
