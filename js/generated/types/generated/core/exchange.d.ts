/**
 * @typedef {object} Primitives
 * @property {() => number} exchange
 * @property {(nbytes: number) => number} allocate
 * @property {(block: number) => void} deallocate
 * @property {(nbytes: number, alignment: number) => number} reserve_statics
 * @property {(to: number, from: number, nbytes: number) => void} copy_bytes
 * @property {(storage: number) => void} release
 * @property {() => number} live_bytes
 * @property {() => number} live_storages
 */
export const DLW_MAX_NDIM: 32;
export const DLW_PIECE_BYTES: 65536;
export const DLW_FRAME_BYTES: 81920;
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
export namespace dlw_scalar_kind {
    let float: 0;
    let int: 1;
    let uint: 2;
    let complex: 3;
}
export namespace dlw_exchange {
    let error: 0;
    let small: 256;
    let frames: 384;
    let bounce: 82304;
    let sizeof: 147840;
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
    let sizeof_1: 544;
    export { sizeof_1 as sizeof };
}
export namespace DLDevice {
    export let device_type: 0;
    export let device_id: 4;
    let sizeof_2: 8;
    export { sizeof_2 as sizeof };
}
export namespace dlw_scalar {
    export let kind: 0;
    export let as: 8;
    let sizeof_3: 24;
    export { sizeof_3 as sizeof };
}
export namespace dlw_loan {
    export let data: 0;
    export let handle: 4;
    export let nbytes: 8;
    let sizeof_4: 16;
    export { sizeof_4 as sizeof };
}
export namespace dlw_error {
    export let message: 0;
    let sizeof_5: 256;
    export { sizeof_5 as sizeof };
}
export namespace dlw_small_view {
    export let dims: 0;
    let ndim_1: 32;
    export { ndim_1 as ndim };
    let offset_1: 36;
    export { offset_1 as offset };
    export let parameters: 40;
    let sizeof_6: 88;
    export { sizeof_6 as sizeof };
}
export type Primitives = {
    exchange: () => number;
    allocate: (nbytes: number) => number;
    deallocate: (block: number) => void;
    reserve_statics: (nbytes: number, alignment: number) => number;
    copy_bytes: (to: number, from: number, nbytes: number) => void;
    release: (storage: number) => void;
    live_bytes: () => number;
    live_storages: () => number;
};
