import"./shared-MHI6UY6U.js";import"./shared-CC7L2TK7.js";import"./shared-GG7XHMAH.js";import"./shared-YXSCJM77.js";import"./shared-5ECQMLE4.js";import"./shared-ZJBS7XRL.js";
