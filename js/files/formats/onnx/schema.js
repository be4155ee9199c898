/** The parts of onnx.proto that are read, under its names. */
import { holdsData, isOtherList } from './nodes.js';

/** @import { Span } from '../spans.js' */
/** @import { TypedField } from './data-types.js' */
/** @import { Schema } from './protobuf.js' */

/** @typedef {{key?: string, value?: string}} Pair */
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
 * @typedef {object} AttributeProto
 * @property {string} [name]
 * @property {TensorProto} [t]
 * @property {SubgraphProto} [g]
 * @property {Span[]} [floats]
 * @property {Span[]} [ints] One for each.
 * @property {Span[]} [strings]
 * @property {SubgraphProto[]} [graphs]
 * @property {Span} [sparse_tensor]
 */
/** @typedef {{output?: string[], op_type?: string, attribute?: AttributeProto[], domain?: string}} NodeProto */
/**
 * @typedef {object} SubgraphProto
 * @property {NodeProto[]} [node]
 * @property {TensorProto[]} [initializer]
 * @property {{values?: TensorProto}[]} [sparse_initializer]
 */
/** @typedef {SubgraphProto & {input?: ValueInfoProto[], output?: ValueInfoProto[]}} GraphProto */
/** @typedef {{graph?: GraphProto, metadata_props?: Pair[], functions?: {node?: NodeProto[]}[]}} ModelProto */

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
const SUBGRAPH = {
  5: ['initializer', TENSOR, REPEATED],
  15: ['sparse_initializer', { 1: ['values', TENSOR] }, REPEATED],
};

/** @type {Schema} */
const ATTRIBUTE = {
  1: ['name', 'string'],
  5: ['t', TENSOR],
  6: ['g', SUBGRAPH],
  7: ['floats', 'span', REPEATED],
  8: ['ints', 'varint span', REPEATED],
  9: ['strings', 'span', REPEATED],
  11: ['graphs', SUBGRAPH, REPEATED],
  22: ['sparse_tensor', 'span'],
  isComplete: isOtherList,
};

/** @type {Schema} */
const NODE = {
  2: ['output', 'string', REPEATED],
  4: ['op_type', 'string'],
  5: ['attribute', ATTRIBUTE, REPEATED],
  7: ['domain', 'string'],
  isWanted: holdsData,
};
SUBGRAPH[1] = ['node', NODE, REPEATED];

/** @type {Schema} */
const GRAPH = {
  ...SUBGRAPH,
  11: ['input', VALUE_INFO, REPEATED],
  12: ['output', VALUE_INFO, REPEATED],
};

/** @type {Schema} */
export const MODEL = {
  7: ['graph', GRAPH],
  14: ['metadata_props', PAIR, REPEATED],
  25: ['functions', { 7: ['node', NODE, REPEATED] }, REPEATED],
};

/** A value of `data_location`. */
export const EXTERNAL = 1;
