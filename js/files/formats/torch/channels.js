/** Which scale and zero point each code of a quantized tensor has. */
import * as c from '../../../generated/files/channels.js';
import { viewOf } from '../../../tensor/tensor.js';

/** @import { Tensor } from '../../../tensor/tensor.js' */

/** @typedef {{scales: Float64Array, zeroPoints: Float64Array}} Parameters One for each channel. */
/**
 * Element number `i` of a storage is in the channel `floor((i - offset) % period / stride)`.
 * @typedef {{offset: number, period: number, stride: number}} Channels
 */

/** No storage has so many elements. */
const ENDLESS = Number.MAX_SAFE_INTEGER;
/** @type {Channels} */
export const ONE_CHANNEL = { offset: 0, period: ENDLESS, stride: ENDLESS };

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

/**
 * @param {Tensor} meta
 * @param {number} axis
 * @returns {Channels | undefined} Nothing, if the channels are woven into each other.
 */
export function channelsOf(meta, axis) {
  const { shape, strides, offset } = meta;
  if (shape[axis] === 1 || meta.numel() === 0) return ONE_CHANNEL;
  const stride = strides[axis];
  let period = 0;
  let innerReach = 0;
  shape.forEach((size, i) => {
    if (i === axis || size === 1) return;
    if (strides[i] > stride) period = gcd(period, strides[i]);
    else innerReach += (size - 1) * strides[i];
  });
  period ||= ENDLESS;
  const areApart = innerReach < stride && (shape[axis] - 1) * stride + innerReach < period;
  return areApart ? { offset, period, stride } : undefined;
}

/**
 * @param {Tensor} codes A run of a storage.
 * @param {number} first The number of its first element there.
 * @param {Channels} channels
 * @param {Parameters} parameters
 * @returns {Tensor} Their values, as float32.
 */
export function decode(codes, first, { offset, period, stride }, { scales, zeroPoints }) {
  const position = (first - offset) % period;
  const end = position + codes.numel();
  // A call copies its lists, so it gets only the channels that the run meets.
  const wraps = end > period;
  const low = wraps ? 0 : Math.min(Math.floor(position / stride), scales.length - 1);
  const high = wraps ? scales.length : Math.ceil(end / stride);
  const met = scales.subarray(low, high);
  const channels = {
    position: position - low * stride,
    period,
    stride,
    count: met.length,
    scales: met,
    zero_points: zeroPoints.subarray(low, high),
  };
  const values = codes.to('float32');
  try {
    c.restore_channels({ codes: viewOf(values, 'the codes'), channels });
    return values;
  } catch (error) {
    values.dispose();
    throw error;
  }
}
