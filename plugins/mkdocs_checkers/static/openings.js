import"./shared-X7BASUTF.js";import"./shared-WNETHMF6.js";import"./shared-TFUVVN6W.js";import"./shared-KZ7UJKWE.js";import"./shared-3BK24HLC.js";import"./shared-GPC2XTBU.js";
