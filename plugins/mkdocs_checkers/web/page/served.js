/** @type {boolean} Whether a server gives this page, so that Python can be had. */
export const SERVED = true;
