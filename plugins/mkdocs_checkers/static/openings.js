import{L as e,M as i}from"./shared-JMN2QHQX.js";e("checkers-openings",class extends i{});
