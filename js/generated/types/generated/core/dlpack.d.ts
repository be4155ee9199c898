export const DLPACK_MAJOR_VERSION: 1;
export const DLPACK_MINOR_VERSION: 3;
export namespace DLManagedTensorVersioned {
    let version: 0;
    let manager_ctx: 8;
    let deleter: 12;
    let flags: 16;
    let dl_tensor: 24;
    let sizeof: 64;
}
export namespace DLManagedTensor {
    let dl_tensor_1: 0;
    export { dl_tensor_1 as dl_tensor };
    let manager_ctx_1: 40;
    export { manager_ctx_1 as manager_ctx };
    let deleter_1: 44;
    export { deleter_1 as deleter };
    let sizeof_1: 48;
    export { sizeof_1 as sizeof };
}
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, legacy: boolean}) => {address: number}} */
export const export_own: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    legacy: boolean;
}) => {
    address: number;
};
/** @type {(args: {address: number, legacy: boolean}) => {}} */
export const delete_own: (args: {
    address: number;
    legacy: boolean;
}) => {};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {nbytes: number}} */
export const measure_foreign_head: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    nbytes: number;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, memory: Uint8Array, address: number, deleter: number, legacy: boolean}) => {nbytes: number}} */
export const write_foreign_head: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    memory: Uint8Array;
    address: number;
    deleter: number;
    legacy: boolean;
}) => {
    nbytes: number;
};
/** @type {(args: {memory: Uint8Array, address: number, legacy: boolean, options: dlw_import_options | ArrayLike<dlw_import_options> | undefined}) => {out: import('../../runtime/view.js').View, shares: boolean}} */
export const import_own: (args: {
    memory: Uint8Array;
    address: number;
    legacy: boolean;
    options: dlw_import_options | ArrayLike<dlw_import_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
    shares: boolean;
};
/** @type {(args: {memory: Uint8Array, address: number, legacy: boolean, options: dlw_import_options | ArrayLike<dlw_import_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const import_foreign: (args: {
    memory: Uint8Array;
    address: number;
    legacy: boolean;
    options: dlw_import_options | ArrayLike<dlw_import_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_import_options = {
    require_contiguous?: boolean;
    require_alignment?: number | bigint;
};
