import"./shared-X23XQ5AP.js";import"./shared-2TA6GLOW.js";import"./shared-LKOPGD43.js";import"./shared-PEC5KMSM.js";import"./shared-7ACKFJ6I.js";import"./shared-MQHN7NHX.js";
