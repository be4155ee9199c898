export namespace dlw_unary {
    let neg: 0;
    let abs: 1;
    let floor: 2;
    let ceil: 3;
    let round: 4;
    let sqrt: 5;
    let exp: 6;
    let log: 7;
    let tanh: 8;
}
/** @type {(args: {operation: number, tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const unary: (args: {
    operation: number;
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_elementwise_options = {
    target?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype?: import("../../runtime/dtype.js").DType;
};
