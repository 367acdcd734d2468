import{Q as a}from"./shared-V3LGDR4J.js";export{a as rules};
