import"./shared-DYYOHQ3K.js";import"./shared-UBKRMRC5.js";import"./shared-MMKF55DZ.js";import"./shared-DPUHNRD2.js";import"./shared-XZN6NNHW.js";
