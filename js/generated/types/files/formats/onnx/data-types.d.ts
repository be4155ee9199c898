export const FLOAT: number;
export const INT64: number;
export const STRING: number;
/**
 * By their numbers: a dtype, and the field that has its values unless they are raw.
 * @type {Record<number, [string, TypedField?] | undefined>}
 */
export const DATA_TYPES: Record<number, [string, TypedField?] | undefined>;
export type TypedField = "float_data" | "double_data" | "int32_data" | "int64_data" | "uint64_data";
