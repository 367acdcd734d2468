import{ta as a}from"./shared-Y3O4F7QM.js";export{a as rules};
