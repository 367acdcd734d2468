import{ha as a}from"./shared-CPBHELPY.js";export{a as rules};
