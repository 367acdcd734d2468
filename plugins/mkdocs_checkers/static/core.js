import{oa as a}from"./shared-XQV43PLX.js";export{a as rules};
