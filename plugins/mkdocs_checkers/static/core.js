import{ta as a}from"./shared-YULKXLPH.js";export{a as rules};
