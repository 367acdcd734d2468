import{oa as a}from"./shared-HKWADRGG.js";export{a as rules};
