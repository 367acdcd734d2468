import{pa as a}from"./shared-OQSDFH77.js";export{a as rules};
