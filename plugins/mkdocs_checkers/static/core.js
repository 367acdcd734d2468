import{oa as a}from"./shared-JMN2QHQX.js";export{a as rules};
