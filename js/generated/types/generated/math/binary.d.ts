export namespace dlw_binary {
    let add: 0;
    let sub: 1;
    let mul: 2;
    let div: 3;
    let pow: 4;
    let minimum: 5;
    let maximum: 6;
    let eq: 7;
    let ne: 8;
    let lt: 9;
    let le: 10;
    let gt: 11;
    let ge: 12;
}
/** @type {(args: {operation: number, a: dlw_operand | ArrayLike<dlw_operand> | undefined, b: dlw_operand | ArrayLike<dlw_operand> | undefined, options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const binary: (args: {
    operation: number;
    a: dlw_operand | ArrayLike<dlw_operand> | undefined;
    b: dlw_operand | ArrayLike<dlw_operand> | undefined;
    options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {condition: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, a: dlw_operand | ArrayLike<dlw_operand> | undefined, b: dlw_operand | ArrayLike<dlw_operand> | undefined, options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const where: (args: {
    condition: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    a: dlw_operand | ArrayLike<dlw_operand> | undefined;
    b: dlw_operand | ArrayLike<dlw_operand> | undefined;
    options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
/** @type {(args: {tensor: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, min: dlw_operand | ArrayLike<dlw_operand> | undefined, max: dlw_operand | ArrayLike<dlw_operand> | undefined, options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined}) => {out: import('../../runtime/view.js').View}} */
export const clamp: (args: {
    tensor: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    min: dlw_operand | ArrayLike<dlw_operand> | undefined;
    max: dlw_operand | ArrayLike<dlw_operand> | undefined;
    options: dlw_elementwise_options | ArrayLike<dlw_elementwise_options> | undefined;
}) => {
    out: import("../../runtime/view.js").View;
};
export type dlw_operand = {
    tensor?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    scalar?: import("../../runtime/tensor-types.js").Scalar;
    is_bool?: boolean;
};
export type dlw_elementwise_options = {
    target?: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    dtype?: import("../../runtime/dtype.js").DType;
};
