/** @param {Pair[]} [pairs] */
export function toRecord(pairs?: Pair[]): {
    [k: string]: string;
};
/** @type {Schema} */
export const MODEL: Schema;
export const EXTERNAL: 1;
/**
 * By their numbers: a dtype, and the field that has its values unless they are raw.
 * @type {Record<number, [string, TypedField?] | undefined>}
 */
export const DATA_TYPES: Record<number, [string, TypedField?] | undefined>;
export type Pair = {
    key?: string;
    value?: string;
};
export type TypedField = "float_data" | "double_data" | "int32_data" | "int64_data" | "uint64_data";
export type TensorFields = {
    name?: string | undefined;
    dims?: number[] | undefined;
    data_type?: number | undefined;
    segment?: Span | undefined;
    raw_data?: Span | undefined;
    external_data?: Pair[] | undefined;
    data_location?: number | undefined;
};
export type TensorProto = TensorFields & Partial<Record<TypedField, Span[]>>;
export type TensorType = {
    elem_type?: number;
    shape?: {
        dim?: {
            dim_value?: number;
            dim_param?: string;
        }[];
    };
};
export type ValueInfoProto = {
    name?: string;
    type?: {
        tensor_type?: TensorType;
    };
};
export type GraphProto = {
    initializer?: TensorProto[] | undefined;
    sparse_initializer?: {
        values?: TensorProto;
    }[] | undefined;
    input?: ValueInfoProto[] | undefined;
    output?: ValueInfoProto[] | undefined;
};
export type ModelProto = {
    graph?: GraphProto;
    metadata_props?: Pair[];
};
import type { Schema } from './protobuf.js';
import type { Span } from './protobuf.js';
