import"./shared-NWC7YLXM.js";import"./shared-PYCZZRSL.js";import"./shared-ALMF3ZEJ.js";import"./shared-PA35QTZF.js";import"./shared-53AYQFZH.js";
