import{N as a}from"./shared-NNV5K62J.js";export{a as rules};
