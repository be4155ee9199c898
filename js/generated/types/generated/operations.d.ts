export type Exports = {
    pad: (count: number, has_value: boolean) => number;
    join_begin: (count: number) => number;
    join_add: () => void;
    join_end: (axis: number, new_axis: boolean) => number;
    take: (axis: number) => number;
    equals: () => number;
    all_close: (rtol: number, atol: number) => number;
};
