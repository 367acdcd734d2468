import{oa as a}from"./shared-S6Y274QO.js";export{a as rules};
