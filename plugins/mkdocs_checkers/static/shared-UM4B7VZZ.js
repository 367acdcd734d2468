import{ne as e}from"./shared-ZZHOFMM5.js";function a({fen:n,moves:o},r){let t=e(o,r).replaceAll("\xA0"," ");return t?`[FEN "${n}"] ${t} *`:void 0}export{a};
