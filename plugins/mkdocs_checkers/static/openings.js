import"./shared-4UCC255B.js";import"./shared-F6SQAQRS.js";import"./shared-HWAAKBI2.js";import"./shared-CO3DS7QZ.js";import"./shared-QPW3ZZ7B.js";
