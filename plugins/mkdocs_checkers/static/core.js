import{qa as a}from"./shared-CNWL2772.js";export{a as rules};
