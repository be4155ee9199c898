/**
 * @typedef {object} Primitives
 * @property {(count: number) => number} permute_small
 * @property {(count: number) => number} slice_small
 */
export const DLW_SMALL_NONE: -1073741824;
export type Primitives = {
    permute_small: (count: number) => number;
    slice_small: (count: number) => number;
};
