// In the place of `page/served.js`.

export const SERVED = false;
