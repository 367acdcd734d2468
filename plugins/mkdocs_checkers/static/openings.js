import"./shared-U4N2FMED.js";import"./shared-UK4JSWHX.js";import"./shared-TSRGSXGG.js";import"./shared-FW4IGGXO.js";import"./shared-CILI7DE2.js";
