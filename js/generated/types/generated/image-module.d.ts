/** @type {import('../runtime/side-module.js').SideModule<import('./image.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./image.js").Exports>;
