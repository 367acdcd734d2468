import{ta as e}from"./shared-GPC2XTBU.js";function a({fen:n,moves:o},r){let t=e(o,r).replaceAll("\xA0"," ");return t?`[FEN "${n}"] ${t} *`:void 0}export{a};
