import{$ as a}from"./shared-5FCOZXZI.js";export{a as rules};
