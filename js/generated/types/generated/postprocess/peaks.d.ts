/** @type {(args: {heatmaps: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, kernel_size: number | bigint}) => {out: import('../../runtime/view.js').View}} */
export const find_peaks: (args: {
    heatmaps: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    kernel_size: number | bigint;
}) => {
    out: import("../../runtime/view.js").View;
};
