export namespace dlw_color {
    let rgb: 0;
    let bgr: 1;
    let grey: 2;
}
export namespace dlw_shading {
    let normalized: 0;
    let range: 1;
    let auto: 2;
    let palette: 3;
}
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, display: dlw_display | ArrayLike<dlw_display> | undefined, palette: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const show: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    display: dlw_display | ArrayLike<dlw_display> | undefined;
    palette: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_normalization = {
    scale?: ArrayLike<number>;
    mean?: ArrayLike<number>;
    std?: ArrayLike<number>;
};
export type dlw_display = {
    color?: number;
    shading?: number;
    normalization?: dlw_normalization;
    range?: ArrayLike<number>;
};
