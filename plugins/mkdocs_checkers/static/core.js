import{I as a}from"./shared-QGQ3BTRU.js";export{a as rules};
