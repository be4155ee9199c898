/**
 * @typedef {object} Exports
 * @property {() => number} interpolate
 * @property {() => number} segment
 * @property {(axis: number) => number} nearest_positions
 */
/** @typedef {{width: number, height: number, is_cubic: boolean | number, align_corners: boolean | number, antialias: boolean | number}} dlw_interpolate_options_values */
/** @type {import('../runtime/record.js').Layout<dlw_interpolate_options_values>} */
export const dlw_interpolate_options: import("../runtime/record.js").Layout<dlw_interpolate_options_values>;
export type Exports = {
    interpolate: () => number;
    segment: () => number;
    nearest_positions: (axis: number) => number;
};
export type dlw_interpolate_options_values = {
    width: number;
    height: number;
    is_cubic: boolean | number;
    align_corners: boolean | number;
    antialias: boolean | number;
};
