async function a(r){try{return!navigator.share||r.files&&!navigator.canShare?.(r)?"unable":(await navigator.share(r),"shared")}catch(e){return e.name==="AbortError"?"declined":"unable"}}export{a};
