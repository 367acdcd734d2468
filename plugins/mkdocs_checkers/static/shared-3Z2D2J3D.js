function t(r=new ArrayBuffer(0)){return btoa(Array.from(new Uint8Array(r),o=>String.fromCharCode(o)).join(""))}function n(r){return Uint8Array.from(atob(r),o=>o.charCodeAt(0))}export{t as a,n as b};
