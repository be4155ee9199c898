/** @type {import('../../runtime/side-module.js').SideModule} */
export const MODULE: import("../../runtime/side-module.js").SideModule;
