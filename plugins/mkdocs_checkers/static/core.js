import{ta as a}from"./shared-2DZ3RWWB.js";export{a as rules};
