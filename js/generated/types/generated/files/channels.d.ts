/** @type {(args: {codes: import('../../runtime/view.js').View | ArrayLike<import('../../runtime/view.js').View> | undefined, channels: dlw_channels | ArrayLike<dlw_channels> | undefined}) => {}} */
export const restore_channels: (args: {
    codes: import("../../runtime/view.js").View | ArrayLike<import("../../runtime/view.js").View> | undefined;
    channels: dlw_channels | ArrayLike<dlw_channels> | undefined;
}) => {};
export type dlw_channels = {
    position?: number | bigint;
    period?: number | bigint;
    stride?: number | bigint;
    count?: number | bigint;
    scales?: ArrayLike<number> | undefined;
    zero_points?: ArrayLike<number> | undefined;
};
