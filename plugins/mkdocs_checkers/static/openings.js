import"./shared-YKGPWL4W.js";import"./shared-KFIGC7OT.js";import"./shared-4FUQO2N3.js";import"./shared-ULLFDZ36.js";import"./shared-OOJS7S42.js";import"./shared-N24BPBN6.js";
