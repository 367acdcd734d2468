import{z as a}from"./shared-XODDPF7W.js";export{a as rules};
