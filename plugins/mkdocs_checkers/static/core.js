import{R as a}from"./shared-YNJPQSN6.js";export{a as rules};
