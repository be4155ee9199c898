export namespace dlw_shading {
    let normalized: 0;
    let range: 1;
    let auto: 2;
    let palette: 3;
}
/** @typedef {{color: number, shading: number, normalization: {scale: ReadonlyArray<number>, mean: ReadonlyArray<number>, std: ReadonlyArray<number>}, range: ReadonlyArray<number>}} dlw_display_values */
/** @type {import('../runtime/record.js').Layout<dlw_display_values>} */
export const dlw_display: import("../runtime/record.js").Layout<dlw_display_values>;
export type Exports = {
    display_show: () => number;
};
export type dlw_display_values = {
    color: number;
    shading: number;
    normalization: {
        scale: ReadonlyArray<number>;
        mean: ReadonlyArray<number>;
        std: ReadonlyArray<number>;
    };
    range: ReadonlyArray<number>;
};
