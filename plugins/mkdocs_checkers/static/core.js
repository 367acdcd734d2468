import{ma as a}from"./shared-7KECKV7B.js";export{a as rules};
