import"./shared-22BIN6M4.js";import"./shared-OMOIPRNV.js";import"./shared-WRGMT5KD.js";import"./shared-ZTCCYOQE.js";import"./shared-QCNZWLPD.js";
