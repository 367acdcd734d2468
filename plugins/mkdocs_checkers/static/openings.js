import"./shared-AVEBZXAA.js";import"./shared-A32N4PFW.js";import"./shared-KHFMFVPS.js";import"./shared-TGQDQ4CH.js";import"./shared-AUCVEG2O.js";import"./shared-5IJPMKQD.js";
