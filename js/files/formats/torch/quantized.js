/** Quantized tensors: a byte for each value, which is `(code - zeroPoint) * scale`. */
import { quote } from '../../../errors.js';
import { readSelection } from '../../reading/read.js';
import { select } from '../../reading/select.js';
import { channelsOf, decode, ONE_CHANNEL } from './channels.js';
import { isCount } from './values.js';

/** @import { Tensor } from '../../../tensor/tensor.js' */
/** @import { Reader } from '../../reader.js' */
/** @import { Entry } from '../format.js' */
/** @import { Channels, Parameters } from './channels.js' */

/** @typedef {Entry | unknown[]} Numbers One for each channel. Early versions saved a list. */

/** By the classes of their storages. */
export const QUANTIZED_ENCODINGS = new Map([
  ['QInt8', 'qint8'],
  ['QUInt8', 'quint8'],
]);
const PER_TENSOR = 'torch.per_tensor_affine';
const PER_CHANNEL = /^torch\.per_channel_affine(_float_qparams)?$/;

/**
 * @param {Reader} reader
 * @param {Numbers} numbers
 * @returns {Promise<Float64Array>}
 */
async function readNumbers(reader, numbers) {
  if (Array.isArray(numbers)) {
    if (numbers.every((number) => typeof number === 'number')) return Float64Array.from(numbers);
    throw reader.malformed(`has the bad scales or zero points ${quote(numbers)}`);
  }
  const place = (await numbers.locate?.(reader)) ?? numbers;
  const tensor = await readSelection(place, select(numbers, { dtype: 'float64' }), reader.transfer);
  try {
    return tensor.dataAs('float64').slice();
  } finally {
    tensor.dispose();
  }
}

/**
 * Its scales and zero points are fetched at its first read.
 * @param {Entry} codes
 * @param {Tensor} meta
 * @param {string} encoding
 * @param {Channels} channels
 * @param {Numbers[]} numbers The scales, and the zero points.
 * @returns {Entry}
 */
function decodedEntry(codes, meta, encoding, channels, numbers) {
  /** @type {Parameters} */
  let parameters;
  const { dtype } = codes.meta;
  const [scales, zeroPoints] = numbers;
  return {
    meta,
    source: codes.source,
    start: codes.start,
    blocks: {
      encoding,
      size: 1,
      nbytes: 1,
      decode: (bytes, first) => decode(bytes.bitcast(dtype), first, channels, parameters),
    },
    async locate(reader) {
      if (meta.numel() > 0) {
        parameters ??= {
          scales: await readNumbers(reader, scales),
          zeroPoints: await readNumbers(reader, zeroPoints),
        };
      }
      return (await codes.locate?.(reader)) ?? { source: codes.source, start: codes.start };
    },
  };
}

/**
 * @param {Entry} codes
 * @param {Numbers[]} numbers
 */
function identityOf(codes, numbers) {
  const parts = numbers.map((part) => {
    if (!Array.isArray(part)) return part.identity;
    return part.length === 1 && typeof part[0] === 'number' ? part[0] : undefined;
  });
  const isSpelled = parts.every((part) => typeof part === 'string' || typeof part === 'number');
  return isSpelled ? [codes.identity, ...parts].join(' ') : Symbol('quantized');
}

/**
 * @param {Reader} reader
 * @param {string} name
 * @param {object} tensor
 * @param {Entry} tensor.codes As integers.
 * @param {string} tensor.encoding
 * @param {unknown} tensor.quantizer A scheme, a scale, a zero point, and any axis.
 * @param {(value: unknown) => Entry | string} toDenseEntry
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toQuantizedEntry(reader, name, { codes, encoding, quantizer }, toDenseEntry) {
  const [scheme, scale, zeroPoint, axis] = Array.isArray(quantizer) ? quantizer : [];
  const { shape, strides, offset } = codes.meta;
  const meta = reader.describe(name, shape, 'float32', strides, offset);
  const damaged = () => reader.malformed(`gives ${quote(name)} bad scales or zero points`);
  /** @type {(channels: Channels, numbers: Numbers[]) => Entry} */
  const entryOf = (channels, numbers) => ({
    ...decodedEntry(codes, meta, encoding, channels, numbers),
    identity: identityOf(codes, numbers),
  });
  const schemeName = String(Object(scheme).name);
  if (schemeName === PER_TENSOR) {
    if (typeof scale !== 'number' || typeof zeroPoint !== 'number') throw damaged();
    return entryOf(ONE_CHANNEL, [[Math.fround(scale)], [zeroPoint]]);
  }
  if (!PER_CHANNEL.test(schemeName)) return `it is quantized by the scheme ${quote(schemeName)}`;
  if (!isCount(axis) || axis >= shape.length) throw damaged();
  const numbers = [];
  for (const value of [scale, zeroPoint]) {
    const part = Array.isArray(value) ? value : toDenseEntry(value);
    if (typeof part === 'string') return `its scales or zero points cannot be read: ${part}`;
    const sizes = Array.isArray(part) ? [part.length] : part.meta.shape;
    if (sizes.length !== 1 || sizes[0] !== shape[axis]) throw damaged();
    numbers.push(part);
  }
  const channels = channelsOf(meta, axis);
  return channels ? entryOf(channels, numbers) : 'it is a quantized view whose channels overlap';
}
