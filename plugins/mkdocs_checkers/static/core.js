import{oa as a}from"./shared-B3KUNXRP.js";export{a as rules};
