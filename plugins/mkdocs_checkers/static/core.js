import{T as a}from"./shared-ZFS3LSRB.js";export{a as rules};
