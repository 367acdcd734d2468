import"./shared-DWWRL2JQ.js";import"./shared-SZZTQY6A.js";import"./shared-PC2Z4INQ.js";import"./shared-AAUAPFPO.js";import"./shared-HEUOGRVR.js";import"./shared-B3MEVS5I.js";
