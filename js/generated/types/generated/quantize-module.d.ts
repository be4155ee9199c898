/** @type {import('../runtime/side-module.js').SideModule<import('./quantize.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./quantize.js").Exports>;
