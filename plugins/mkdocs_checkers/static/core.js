import{N as a}from"./shared-66K73Q4F.js";export{a as rules};
