import"./shared-IQ5CREC4.js";import"./shared-IGKHMGCK.js";import"./shared-VQG7SQTZ.js";import"./shared-DM6UNIVX.js";import"./shared-EGASS2WW.js";import"./shared-ZFS3LSRB.js";
