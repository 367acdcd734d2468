import{re as e}from"./shared-X5K6L5GP.js";function a({fen:n,moves:o},r){let t=e(o,r).replaceAll("\xA0"," ");return t?`[FEN "${n}"] ${t} *`:void 0}export{a};
