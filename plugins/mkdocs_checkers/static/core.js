import{ts as a}from"./shared-P3U7MRHS.js";export{a as rules};
