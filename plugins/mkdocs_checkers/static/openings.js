import"./shared-JU5NYU4Z.js";import"./shared-FFMVZMEX.js";import"./shared-LFWUAC5M.js";import"./shared-EJXO4MPB.js";import"./shared-ZHQYZRAI.js";import"./shared-ANI5RXI5.js";
