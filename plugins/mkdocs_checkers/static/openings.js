import"./shared-GURYH4HJ.js";import"./shared-HLBNMUKV.js";import"./shared-OH6IDOXH.js";import"./shared-WXJIQ73B.js";import"./shared-ZKFELNLY.js";import"./shared-23ZABLNQ.js";
