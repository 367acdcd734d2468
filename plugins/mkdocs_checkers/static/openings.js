import"./shared-UERRYPRY.js";import"./shared-BXZNKBQJ.js";import"./shared-J5MXL65W.js";import"./shared-47X4FAJ6.js";import"./shared-YBZSPE7F.js";import"./shared-PQVA2MRB.js";
