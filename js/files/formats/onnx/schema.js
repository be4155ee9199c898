/** The parts of onnx.proto that are read, under its names. */

/** @import { Schema, Span } from './protobuf.js' */

/** @typedef {{key?: string, value?: string}} Pair */
/** @typedef {'float_data' | 'double_data' | 'int32_data' | 'int64_data' | 'uint64_data'} TypedField */
/**
 * @typedef {object} TensorFields
 * @property {string} [name]
 * @property {number[]} [dims]
 * @property {number} [data_type]
 * @property {Span} [segment]
 * @property {Span} [raw_data]
 * @property {Pair[]} [external_data]
 * @property {number} [data_location]
 */
/** @typedef {TensorFields & Partial<Record<TypedField, Span[]>>} TensorProto */
/** @typedef {{elem_type?: number, shape?: {dim?: {dim_value?: number, dim_param?: string}[]}}} TensorType */
/** @typedef {{name?: string, type?: {tensor_type?: TensorType}}} ValueInfoProto */
/**
 * @typedef {object} GraphProto
 * @property {TensorProto[]} [initializer]
 * @property {{values?: TensorProto}[]} [sparse_initializer]
 * @property {ValueInfoProto[]} [input]
 * @property {ValueInfoProto[]} [output]
 */
/** @typedef {{graph?: GraphProto, metadata_props?: Pair[]}} ModelProto */

const REPEATED = true;

/** @type {Schema} */
const PAIR = { 1: ['key', 'string'], 2: ['value', 'string'] };

/** @type {Schema} */
const TENSOR = {
  1: ['dims', 'integer', REPEATED],
  2: ['data_type', 'integer'],
  3: ['segment', 'span'],
  4: ['float_data', 'span', REPEATED],
  5: ['int32_data', 'span', REPEATED],
  7: ['int64_data', 'span', REPEATED],
  8: ['name', 'string'],
  9: ['raw_data', 'span'],
  10: ['double_data', 'span', REPEATED],
  11: ['uint64_data', 'span', REPEATED],
  13: ['external_data', PAIR, REPEATED],
  14: ['data_location', 'integer'],
};

/** @type {Schema} */
const SHAPE = { 1: ['dim', { 1: ['dim_value', 'integer'], 2: ['dim_param', 'string'] }, REPEATED] };

/** @type {Schema} */
const VALUE_INFO = {
  1: ['name', 'string'],
  2: ['type', { 1: ['tensor_type', { 1: ['elem_type', 'integer'], 2: ['shape', SHAPE] }] }],
};

/** @type {Schema} */
const GRAPH = {
  5: ['initializer', TENSOR, REPEATED],
  11: ['input', VALUE_INFO, REPEATED],
  12: ['output', VALUE_INFO, REPEATED],
  15: ['sparse_initializer', { 1: ['values', TENSOR] }, REPEATED],
};

/** @type {Schema} */
export const MODEL = { 7: ['graph', GRAPH], 14: ['metadata_props', PAIR, REPEATED] };

export const EXTERNAL = 1;

/**
 * By their numbers: a dtype, and the field that has its values unless they are raw.
 * @type {Record<number, [string, TypedField?] | undefined>}
 */
export const DATA_TYPES = {
  1: ['float32', 'float_data'],
  2: ['uint8', 'int32_data'],
  3: ['int8', 'int32_data'],
  4: ['uint16', 'int32_data'],
  5: ['int16', 'int32_data'],
  6: ['int32', 'int32_data'],
  7: ['int64', 'int64_data'],
  8: ['string'],
  9: ['bool', 'int32_data'],
  10: ['float16', 'int32_data'],
  11: ['float64', 'double_data'],
  12: ['uint32', 'uint64_data'],
  13: ['uint64', 'uint64_data'],
  14: ['complex64', 'float_data'],
  15: ['complex128', 'double_data'],
  16: ['bfloat16', 'int32_data'],
  17: ['float8_e4m3fn', 'int32_data'],
  18: ['float8_e4m3fnuz', 'int32_data'],
  19: ['float8_e5m2', 'int32_data'],
  20: ['float8_e5m2fnuz', 'int32_data'],
  21: ['uint4', 'int32_data'],
  22: ['int4', 'int32_data'],
  23: ['float4_e2m1fn', 'int32_data'],
  24: ['float8_e8m0fnu', 'int32_data'],
  25: ['uint2', 'int32_data'],
  26: ['int2', 'int32_data'],
};

/** @param {Pair[]} [pairs] */
export function toRecord(pairs = []) {
  return Object.fromEntries(pairs.map(({ key = '', value = '' }) => [key, value]));
}
