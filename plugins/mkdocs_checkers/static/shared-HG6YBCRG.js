import{la as n}from"./shared-DZBWPEFU.js";function u({fen:t,moves:r},o=+(t[0]==="W")){let e=n(r,o).replaceAll("\xA0"," ");return e?`[FEN "${t}"] ${e} *`:void 0}export{u as a};
