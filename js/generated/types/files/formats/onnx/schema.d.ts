/** @type {Schema} */
export const MODEL: Schema;
/** A value of `data_location`. */
export const EXTERNAL: 1;
export type Pair = {
    key?: string;
    value?: string;
};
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
export type AttributeProto = {
    name?: string | undefined;
    t?: TensorProto | undefined;
    g?: SubgraphProto | undefined;
    floats?: Span[] | undefined;
    /**
     * One for each.
     */
    ints?: Span[] | undefined;
    strings?: Span[] | undefined;
    graphs?: SubgraphProto[] | undefined;
    sparse_tensor?: Span | undefined;
};
export type NodeProto = {
    output?: string[];
    op_type?: string;
    attribute?: AttributeProto[];
    domain?: string;
};
export type SubgraphProto = {
    node?: NodeProto[] | undefined;
    initializer?: TensorProto[] | undefined;
    sparse_initializer?: {
        values?: TensorProto;
    }[] | undefined;
};
export type GraphProto = SubgraphProto & {
    input?: ValueInfoProto[];
    output?: ValueInfoProto[];
};
export type ModelProto = {
    graph?: GraphProto;
    metadata_props?: Pair[];
    functions?: {
        node?: NodeProto[];
    }[];
};
import type { Schema } from './protobuf.js';
import type { Span } from '../spans.js';
import type { TypedField } from './data-types.js';
