import"./shared-XZBOONXW.js";import"./shared-GDHMMAU7.js";import"./shared-ZWCUPJ4S.js";import"./shared-KLNY6RC7.js";import"./shared-MCFSCDXZ.js";import"./shared-ZAJLFD3E.js";
