function i(a,e){a.ariaDisabled=`${!e}`}export{i as a};
