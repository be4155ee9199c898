/** @type {import('../runtime/side-module.js').SideModule<import('./display.js').Exports>} */
export const MODULE: import("../runtime/side-module.js").SideModule<import("./display.js").Exports>;
