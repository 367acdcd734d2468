import"./shared-FXNNK2QA.js";import"./shared-KVFAX5PF.js";import"./shared-YFEW2MSN.js";import"./shared-56BY2LUV.js";import"./shared-KFPKITOO.js";
