import{ne as e}from"./shared-A5VWUQWR.js";function a({fen:n,moves:o},r){let t=e(o,r).replaceAll("\xA0"," ");return t?`[FEN "${n}"] ${t} *`:void 0}export{a};
