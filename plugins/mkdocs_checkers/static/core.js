import{pa as a}from"./shared-QCNZWLPD.js";export{a as rules};
