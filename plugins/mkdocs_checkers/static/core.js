import{pa as a}from"./shared-5SFKZPJC.js";export{a as rules};
