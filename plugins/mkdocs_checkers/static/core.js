import{N as a}from"./shared-OROJWQO7.js";export{a as rules};
