/** @type {import('../runtime/side-module.js').SideModule<import('./interpolate.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./interpolate.js").Exports>;
