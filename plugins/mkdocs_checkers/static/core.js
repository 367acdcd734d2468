import{$ as a}from"./shared-3GUUAAWH.js";export{a as rules};
