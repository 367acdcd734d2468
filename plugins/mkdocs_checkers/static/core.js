import{qa as a}from"./shared-6U2NRXXY.js";export{a as rules};
