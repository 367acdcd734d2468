import"./shared-EYZMTV6Q.js";import"./shared-L25I27QM.js";import"./shared-2WPV6PWM.js";import"./shared-QBCWGFAV.js";import"./shared-OQSDFH77.js";
