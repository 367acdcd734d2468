import{qa as a}from"./shared-FVQK6WC6.js";export{a as rules};
