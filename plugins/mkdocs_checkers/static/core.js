import{da as a}from"./shared-7IZIJA4F.js";export{a as rules};
