/** An ONNX model's weights, and the names and shapes of its inputs and outputs. */
import { quote } from '../../../errors.js';
import { openAs } from '../../open.js';
import { sortFound } from '../found.js';
import { readMessage } from './protobuf.js';
import { DATA_TYPES, MODEL, toRecord } from './schema.js';
import { toEntry } from './tensor.js';

/** @import { TensorFile } from '../../open.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { FileSources } from '../../sources/source.js' */
/** @import { OpenOptions } from '../../sources/transfer.js' */
/** @import { Entry, Format } from '../format.js' */
/** @import { GraphProto, ModelProto, ValueInfoProto } from './schema.js' */

/**
 * An input or an output.
 * @typedef {object} OnnxValue
 * @property {string} name
 * @property {string | null} dtype Also `'string'`, and `null` for what is no tensor, such as a sequence.
 * @property {(number | string | null)[] | null} shape A dimension is a size, a symbol's name, or unknown.
 */
/** @typedef {TensorFile<Record<string, string>> & {inputs: OnnxValue[], outputs: OnnxValue[]}} OnnxFile */

/**
 * The format has no signature, but a model starts with its version, and then another of its fields.
 * @param {Reader} reader
 */
function isOnnx(reader) {
  return /^\x08[\x00-\x7f][\x12\x1a\x22\x28\x32\x3a\x42\x72]/.test(reader.signature);
}

/**
 * @param {ValueInfoProto} value
 * @returns {OnnxValue}
 */
function describeValue({ name = '', type }) {
  const { elem_type: number = 0, shape } = type?.tensor_type ?? {};
  const sizes = (shape?.dim ?? []).map(({ dim_value: size = -1, dim_param: symbol }) =>
    size >= 0 ? size : symbol || null,
  );
  return { name, dtype: DATA_TYPES[number]?.[0] ?? null, shape: shape ? sizes : null };
}

/**
 * @param {Reader} reader
 * @param {GraphProto} graph
 */
function findInitializers(reader, { initializer = [], sparse_initializer: sparse = [] }) {
  /** @type {Map<string, Entry | string>} */
  const found = new Map();
  /** @type {(name: string | undefined, item: Entry | string) => void} */
  const add = (name = '', item) => {
    if (found.has(name)) throw reader.malformed(`describes ${quote(name)} twice`);
    found.set(name, item);
  };
  const siblings = new Map();
  for (const tensor of initializer) add(tensor.name, toEntry(reader, tensor, siblings));
  for (const { values } of sparse) add(values?.name, 'it is a sparse tensor');
  return found;
}

/** @type {Format} */
export const ONNX = {
  name: 'onnx',
  matches: isOnnx,
  async read(reader) {
    if (!isOnnx(reader)) throw reader.stranger('an ONNX file', 'it does not start as a model does');
    /** @type {ModelProto} */
    const { graph, metadata_props: pairs } = await readMessage(reader, MODEL);
    if (!graph) throw reader.malformed('is truncated, or no ONNX model: it has no graph');
    const found = findInitializers(reader, graph);
    const inputs = (graph.input ?? []).map(describeValue).filter(({ name }) => !found.has(name));
    const outputs = (graph.output ?? []).map(describeValue);
    return { ...sortFound(found), metadata: toRecord(pairs), members: { inputs, outputs } };
  },
};

/**
 * Reads the names and shapes of an ONNX model's initializers, inputs and outputs.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<OnnxFile>}
 */
export function openOnnx(source, options) {
  return openAs([ONNX], source, options);
}
