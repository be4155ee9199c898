/** From a weight to an entry. Its values are raw bytes, a typed field, or in another file. */
import { quote } from '../../../errors.js';
import { dtypeInfo } from '../../../runtime/dtype.js';
import { Reader } from '../../reader.js';
import { spansSource } from '../spans.js';
import { DATA_TYPES } from './data-types.js';
import { MAX_VARINT_BYTES } from './protobuf.js';
import { EXTERNAL } from './schema.js';
import { varintDecoder } from './varints.js';

/** @import { Tensor } from '../../../tensor/tensor.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry, Place } from '../format.js' */
/** @import { Span } from '../spans.js' */
/** @import { Weight } from './nodes.js' */
/** @import { TensorProto } from './schema.js' */

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Tensor} meta
 * @param {number | string} length
 */
function wrongLength(reader, name, { dtype, shape }, length) {
  return reader.malformed(`gives ${quote(name)} ${length} bytes for ${dtype}${quote(shape)}`);
}

/**
 * A fact about where a tensor's data is, if it is in another file.
 * @param {TensorProto} tensor
 * @param {'location' | 'offset' | 'length'} fact
 */
export function externalFact({ external_data: pairs = [] }, fact) {
  return pairs.filter(({ key }) => key === fact).at(-1)?.value;
}

/**
 * The other file is first needed by a read, so a model opens without it.
 * @param {Map<string, Source>} siblings Those that were found so far.
 * @param {string} location
 * @param {number} start
 * @param {number} end
 * @returns {Entry['locate']}
 */
function locateIn(siblings, location, start, end) {
  return async (reader) => {
    const source = siblings.get(location) ?? (await reader.sibling(location));
    siblings.set(location, source);
    await new Reader(source, reader.transfer).requireSize(end, true);
    return { source, start };
  };
}

/**
 * @param {Reader} reader
 * @param {TensorProto} tensor
 * @param {Tensor} meta
 * @param {Map<string, Source>} siblings
 * @returns {Entry}
 */
function externalEntry(reader, tensor, meta, siblings) {
  const { name = '' } = tensor;
  const { dtype, shape, nbytes } = meta;
  const location = reader.requireInside(externalFact(tensor, 'location') ?? '').join('/');
  const offset = externalFact(tensor, 'offset') ?? '0';
  const length = externalFact(tensor, 'length') ?? '0';
  const start = Number(offset);
  if (!/^\d+$/.test(offset) || !Number.isSafeInteger(start + nbytes)) {
    throw reader.malformed(`gives ${quote(name)} the bad offset ${quote(offset)}`);
  }
  // As in onnx, a length of 0 is none.
  if (length !== '0' && Number(length) !== nbytes) {
    throw wrongLength(reader, name, meta, quote(length));
  }
  const locate = nbytes > 0 ? locateIn(siblings, location, start, start + nbytes) : undefined;
  const identity = `${dtype} ${shape} ${start} ${location}`;
  return { meta, source: reader.source, start: 0, locate, identity };
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Tensor} meta
 * @param {Span[]} spans
 * @param {boolean} areVarints One for each element, or for each byte of packed elements.
 * @returns {Place}
 */
function placeInline(reader, name, meta, spans, areVarints) {
  const { source } = reader;
  const { nbytes } = meta;
  const width = dtypeInfo(meta.dtype).itemsize;
  const length = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  const least = areVarints ? nbytes / width : nbytes;
  if (length < least || length > least * (areVarints ? MAX_VARINT_BYTES : 1)) {
    throw wrongLength(reader, name, meta, length);
  }
  if (nbytes === 0) return { source, start: 0 };
  if (!areVarints && spans.length === 1) return { source, start: spans[0].start };
  const label = `${quote(name)} in ${reader.label}`;
  const createDecoder = areVarints ? () => varintDecoder(width) : undefined;
  return { source: spansSource(label, nbytes, source, spans, createDecoder), start: 0 };
}

/**
 * @param {Reader} reader
 * @param {Weight} tensor
 * @param {Map<string, Source>} siblings Shared by a model's entries.
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader, tensor, siblings) {
  const { name = '', dims = [], data_type: type = 0, raw_data: raw } = tensor;
  const [dtype, field] = DATA_TYPES[type] ?? [];
  if (tensor.isSparse) return 'it is a sparse tensor';
  if (!dtype) return `it has the unknown data type ${type}`;
  if (!field) return 'it holds strings';
  if (tensor.segment) return 'it is a segment of a larger tensor';
  const meta = reader.describe(name, dims, dtype);
  if (tensor.data_location === EXTERNAL) return externalEntry(reader, tensor, meta, siblings);
  const spans = raw ? [raw] : (tensor[field] ?? []);
  return { meta, ...placeInline(reader, name, meta, spans, !raw && field.includes('int')) };
}
