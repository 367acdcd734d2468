import{_ as a}from"./shared-RWS3CKVN.js";export{a as rules};
