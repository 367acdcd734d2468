if(location.protocol!=="file:"){let{src:t,parentElement:o}=document.currentScript;o?.dataset.scripts?.split(" ").map(r=>import(`${t}/../${r}`))}
