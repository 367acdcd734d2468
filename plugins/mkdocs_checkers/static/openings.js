import"./shared-6M3AYQTN.js";import"./shared-QZ4NXQLE.js";import"./shared-J3CV3R54.js";import"./shared-OX2M7MAO.js";import"./shared-STQFUP2Z.js";import"./shared-UHSHWBKQ.js";
