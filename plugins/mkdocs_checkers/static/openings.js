import"./shared-YRRG2WRV.js";import"./shared-DI7QPFUC.js";import"./shared-WZTZO7JA.js";import"./shared-MIHPBZUC.js";import"./shared-QAOFABWN.js";import"./shared-P3U7MRHS.js";
