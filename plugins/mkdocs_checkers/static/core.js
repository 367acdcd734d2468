import{qa as a}from"./shared-ANI5RXI5.js";export{a as rules};
