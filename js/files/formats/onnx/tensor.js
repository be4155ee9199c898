/** From an initializer to an entry. Its values are raw bytes, a typed field, or in another file. */
import { quote } from '../../../errors.js';
import { dtypeInfo } from '../../../runtime/dtype.js';
import { Reader } from '../../reader.js';
import { MAX_VARINT_BYTES } from './protobuf.js';
import { DATA_TYPES, EXTERNAL, toRecord } from './schema.js';
import { fieldSource } from './typed-field.js';

/** @import { Tensor } from '../../../tensor/tensor.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry, Place } from '../format.js' */
/** @import { Span } from './protobuf.js' */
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
function externalEntry(reader, { name = '', external_data: pairs }, meta, siblings) {
  const { nbytes } = meta;
  const { location, offset = '0', length = '0' } = toRecord(pairs);
  reader.requireInside(location);
  const start = Number(offset);
  if (!/^\d+$/.test(offset) || !Number.isSafeInteger(start + nbytes)) {
    throw reader.malformed(`gives ${quote(name)} the bad offset ${quote(offset)}`);
  }
  // As in onnx, a length of 0 is none.
  if (length !== '0' && Number(length) !== nbytes) {
    throw wrongLength(reader, name, meta, quote(length));
  }
  const locate = nbytes > 0 ? locateIn(siblings, location, start, start + nbytes) : undefined;
  return { meta, source: reader.source, start: 0, locate };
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
  return {
    source: fieldSource(label, nbytes, source, spans, areVarints ? width : undefined),
    start: 0,
  };
}

/**
 * @param {Reader} reader
 * @param {TensorProto} tensor
 * @param {Map<string, Source>} siblings Shared by a model's entries.
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader, tensor, siblings) {
  const { name = '', dims = [], data_type: type = 0, raw_data: raw } = tensor;
  const [dtype, field] = DATA_TYPES[type] ?? [];
  if (!dtype) return `it has the unknown data type ${type}`;
  if (!field) return 'it holds strings';
  if (tensor.segment) return 'it is a segment of a larger tensor';
  const meta = reader.describe(name, dims, dtype);
  if (tensor.data_location === EXTERNAL) return externalEntry(reader, tensor, meta, siblings);
  const spans = raw ? [raw] : (tensor[field] ?? []);
  return { meta, ...placeInline(reader, name, meta, spans, !raw && field.includes('int')) };
}
