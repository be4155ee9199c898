/** @type {import('../runtime/side-module.js').SideModule<import('./postprocess.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./postprocess.js").Exports>;
