/** An ONNX model's weights, and the names and shapes of its inputs and outputs. */
import { openAs } from '../../open.js';
import { sortFound } from '../found.js';
import { longNameCounter, UniqueNames } from '../names.js';
import { DATA_TYPES } from './data-types.js';
import { initializersOf, searchNodes } from './nodes.js';
import { readMessage } from './protobuf.js';
import { MODEL } from './schema.js';
import { externalFact, toEntry } from './tensor.js';

/** @import { TensorFile } from '../../open.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { FileSources } from '../../sources/source.js' */
/** @import { OpenOptions } from '../../sources/transfer.js' */
/** @import { Contents, Entry, Format } from '../format.js' */
/** @import { Weight } from './nodes.js' */
/** @import { ModelProto, ValueInfoProto } from './schema.js' */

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
 * The main graph's initializers come first, so that they keep their names.
 * @param {Reader} reader
 * @param {Weight[]} initializers
 * @param {Weight[]} others
 */
function findEntries(reader, initializers, others) {
  /** @type {UniqueNames<Entry | string>} */
  const found = new UniqueNames();
  const siblings = new Map();
  /** @param {Weight} weight */
  const add = (weight) => found.add(weight.name ?? '', toEntry(reader, weight, siblings));
  const repeated = [];
  for (const weight of initializers) {
    if (found.values.has(weight.name ?? '')) repeated.push(weight);
    else add(weight);
  }
  [...repeated, ...others].forEach(add);
  return found.values;
}

/**
 * @param {Reader} reader
 * @param {ModelProto} model
 * @returns {Contents}
 */
function toContents(reader, { graph, metadata_props: pairs = [], functions = [] }) {
  if (!graph) throw reader.malformed('is truncated, or no ONNX model: it has no graph');
  const initializers = initializersOf(graph);
  const { weights, attributes } = searchNodes(
    [graph, ...functions].flatMap(({ node = [] }) => node),
  );
  const countName = longNameCounter(reader);
  for (const { name = '' } of [...initializers, ...weights]) countName(name.length);
  for (const { key = '' } of pairs) countName(key.length);
  const initialized = new Set(initializers.map(({ name = '' }) => name));
  return {
    ...sortFound(findEntries(reader, initializers, weights)),
    metadata: Object.fromEntries(pairs.map(({ key = '', value = '' }) => [key, value])),
    dataFiles: [...initializers, ...weights, ...attributes].flatMap(
      (tensor) => externalFact(tensor, 'location') ?? [],
    ),
    members: {
      inputs: (graph.input ?? []).map(describeValue).filter(({ name }) => !initialized.has(name)),
      outputs: (graph.output ?? []).map(describeValue),
    },
  };
}

/** @type {Format} */
export const ONNX = {
  name: 'onnx',
  matches: isOnnx,
  async read(reader) {
    if (!isOnnx(reader)) {
      throw reader.wrongKind('an ONNX file', 'it does not start as a model does');
    }
    return toContents(reader, await readMessage(reader, MODEL));
  },
};

/**
 * Reads the names and shapes of an ONNX model's weights, inputs and outputs.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<OnnxFile>}
 */
export function openOnnx(source, options) {
  return openAs([ONNX], source, options);
}
