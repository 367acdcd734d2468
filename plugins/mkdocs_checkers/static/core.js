import{pa as a}from"./shared-CILI7DE2.js";export{a as rules};
