import"./shared-SGLPTUGW.js";import"./shared-JOXPO7F5.js";import"./shared-RQ7E7STL.js";import"./shared-FO7EWZJN.js";import"./shared-5SFKZPJC.js";
