import"./shared-PFTE4UN7.js";import"./shared-OLRVWWFV.js";import"./shared-GLMHL2J7.js";import"./shared-7G7P3B4A.js";import"./shared-6ICOEF6H.js";
