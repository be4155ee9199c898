/** @type {(args: {mask: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, options: dlw_components_options | ArrayLike<dlw_components_options> | undefined}) => {labels: import('../../runtime/view.js').View, components: import('../../runtime/view.js').View}} */
export const find_components: (args: {
    mask: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    options: dlw_components_options | ArrayLike<dlw_components_options> | undefined;
}) => {
    labels: import("../../runtime/view.js").View;
    components: import("../../runtime/view.js").View;
};
export namespace dlw_contour_mode {
    let external: 0;
    let list: 1;
}
/** @type {(args: {mask: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, mode: number}) => {points: import('../../runtime/view.js').View, offsets: import('../../runtime/view.js').View}} */
export const find_contours: (args: {
    mask: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    mode: number;
}) => {
    points: import("../../runtime/view.js").View;
    offsets: import("../../runtime/view.js").View;
};
export type dlw_components_options = {
    connectivity?: number | bigint;
};
