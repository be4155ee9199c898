export namespace dlw_contents {
    let meta: 0;
    let empty: 1;
    let zeros: 2;
}
export namespace dlw_scalar_kind {
    let float: 0;
    let int: 1;
    let uint: 2;
    let complex: 3;
}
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
export const DLW_MAX_NDIM: 32;
export const DLW_MAX_INTEGERS: 128;
export const DLW_MAX_NUMBERS: 8;
export const DLW_RECORD_BYTES: 1024;
export const DLW_STAGE_BYTES: 65536;
export namespace dlw_status {
    let ok: 0;
    let invalid: 1;
    let range: 2;
    let overflow: 3;
    let no_memory: 4;
    let layout: 5;
    let no_data: 6;
    let read_only: 7;
    let unsupported: 8;
}
export namespace dlw_exchange {
    export let subject: 0;
    export let others: 544;
    export let integers: 2176;
    export let slices: 2176;
    export let numbers: 3200;
    export let record: 3264;
    export let scalar: 4288;
    export let error: 4312;
    export let name: 4568;
    export let small: 4824;
    export let stage: 4928;
    export let bounce: 70464;
    let sizeof_2: 136000;
    export { sizeof_2 as sizeof };
}
export namespace dlw_tensor {
    export let storage: 0;
    export let dtype: 4;
    export let device: 8;
    export let ndim: 16;
    export let readonly: 20;
    export let offset: 24;
    export let shape: 32;
    export let strides: 288;
    let sizeof_3: 544;
    export { sizeof_3 as sizeof };
}
export namespace dlw_slice {
    export let start: 0;
    export let stop: 8;
    export let step: 16;
    export let is_index: 24;
    let sizeof_4: 32;
    export { sizeof_4 as sizeof };
}
export namespace dlw_scalar {
    export let kind: 0;
    export let as: 8;
    let sizeof_5: 24;
    export { sizeof_5 as sizeof };
}
export namespace dlw_error {
    export let message: 0;
    let sizeof_6: 256;
    export { sizeof_6 as sizeof };
}
/** @typedef {{code: number, bits: number, lanes: number, itemsize: number, word: number, has_values: boolean | number, is_float: boolean | number, is_integer: boolean | number}} dlw_dtype_facts_values */
/** @type {import('../runtime/record.js').Layout<dlw_dtype_facts_values>} */
export const dlw_dtype_facts: import("../runtime/record.js").Layout<dlw_dtype_facts_values>;
export namespace DLDataTypeCode {
    let kDLInt: 0;
    let kDLUInt: 1;
    let kDLFloat: 2;
    let kDLOpaqueHandle: 3;
    let kDLBfloat: 4;
    let kDLComplex: 5;
    let kDLBool: 6;
    let kDLFloat8_e3m4: 7;
    let kDLFloat8_e4m3: 8;
    let kDLFloat8_e4m3b11fnuz: 9;
    let kDLFloat8_e4m3fn: 10;
    let kDLFloat8_e4m3fnuz: 11;
    let kDLFloat8_e5m2: 12;
    let kDLFloat8_e5m2fnuz: 13;
    let kDLFloat8_e8m0fnu: 14;
    let kDLFloat6_e2m3fn: 15;
    let kDLFloat6_e3m2fn: 16;
    let kDLFloat4_e2m1fn: 17;
}
export namespace DLDeviceType {
    let kDLCPU: 1;
    let kDLCUDA: 2;
    let kDLCUDAHost: 3;
    let kDLOpenCL: 4;
    let kDLVulkan: 7;
    let kDLMetal: 8;
    let kDLVPI: 9;
    let kDLROCM: 10;
    let kDLROCMHost: 11;
    let kDLExtDev: 12;
    let kDLCUDAManaged: 13;
    let kDLOneAPI: 14;
    let kDLWebGPU: 15;
    let kDLHexagon: 16;
    let kDLMAIA: 17;
    let kDLTrn: 18;
}
export const DLW_SMALL_NONE: -1073741824;
export namespace dlw_small_view {
    export let dims: 0;
    let ndim_1: 32;
    export { ndim_1 as ndim };
    let offset_1: 36;
    export { offset_1 as offset };
    export let parameters: 40;
    let sizeof_7: 88;
    export { sizeof_7 as sizeof };
}
export type Exports = {
    create: (ndim: number, has_strides: boolean, dtype_bits: number, kind: number) => number;
    release: (storage: number) => void;
    to: (dtype: number, saturate: boolean) => number;
    contiguous: () => number;
    reshape: (ndim: number) => number;
    flatten: (start: number, end: number) => number;
    copy_from: () => number;
    get: (count: number) => number;
    set: (count: number) => number;
    fill: () => number;
    write_staged: (first: number, dtype: number, count: number) => number;
    round_real: (value: number, dtype: number) => number;
    approximate_real: (nearest: number, side: number, dtype: number) => number;
    export_dlpack: (legacy: boolean) => number;
    delete_dlpack: (managed: number, legacy: boolean) => void;
    foreign_head_bytes: () => number;
    write_foreign_head: (base: number, deleter: number, legacy: boolean) => number;
    import_own: (managed: number, legacy: boolean) => number;
    import_foreign: (address: number, legacy: boolean) => number;
    exchange: () => number;
    reserve_statics: (nbytes: number, alignment: number) => number;
    copy_bytes: (to: number, from: number, nbytes: number) => void;
    gather: (nbytes: number) => number;
    dtype_parse: () => number;
    dtype_make: () => number;
    dtype_of_subject: () => void;
    require_values: (dtype: number) => number;
    device_parse: () => number;
    device_make: () => number;
    data_size: (dtype: number, exact: boolean) => number;
    shape_strides: (ndim: number) => number;
    measure: () => void;
    resolve_axis: (axis: number, ndim: number) => number;
    is_aligned: (bytes: number) => 0 | 1;
    address: (own_bytes: boolean) => number;
    is_byte_run: () => 0 | 1;
    byte_span: () => number;
    require_data: (writable: boolean) => number;
    live_bytes: () => number;
    live_storages: () => number;
    permute_small: (count: number) => number;
    slice_small: (count: number) => number;
    slice: (count: number) => number;
    select: (axis: number, index: number) => number;
    flip: (count: number) => number;
    permute: (count: number) => number;
    transpose: (a: number, b: number) => number;
    reverse_axes: () => number;
    squeeze: (count: number) => number;
    squeeze_all: () => number;
    unsqueeze: (axis: number) => number;
    view: (ndim: number) => number;
    broadcast_to: (ndim: number) => number;
    as_strided: (ndim: number, offset: number) => number;
    bitcast: (dtype: number) => number;
};
export type dlw_dtype_facts_values = {
    code: number;
    bits: number;
    lanes: number;
    itemsize: number;
    word: number;
    has_values: boolean | number;
    is_float: boolean | number;
    is_integer: boolean | number;
};
