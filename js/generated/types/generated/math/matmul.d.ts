/** @type {(args: {a: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, b: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const matmul: (args: {
    a: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    b: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
