import"./shared-6EVSXJY2.js";import"./shared-6NM6YK6C.js";import"./shared-ULANR5JW.js";import"./shared-DYNG6RDQ.js";import"./shared-OWUGMLY3.js";import"./shared-URDUBGIX.js";
