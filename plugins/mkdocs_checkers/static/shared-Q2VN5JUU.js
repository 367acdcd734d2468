import{se as e}from"./shared-3XZAFMLP.js";function a({fen:n,moves:o},r){let t=e(o,r).replaceAll("\xA0"," ");return t?`[FEN "${n}"] ${t} *`:void 0}export{a};
