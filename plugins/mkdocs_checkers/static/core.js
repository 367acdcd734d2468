import{rs as a}from"./shared-UHSHWBKQ.js";export{a as rules};
