import"./shared-J5ATTG7M.js";import"./shared-BDBMZFXF.js";import"./shared-72JJJINH.js";import"./shared-IJVNV65J.js";import"./shared-2J3YJCPV.js";import"./shared-YRWLC4WJ.js";
