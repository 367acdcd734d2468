import{oa as a}from"./shared-DZBWPEFU.js";export{a as rules};
