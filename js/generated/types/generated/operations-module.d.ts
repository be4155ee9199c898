/** @type {import('../runtime/side-module.js').SideModule<import('./operations.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./operations.js").Exports>;
