/** Samples as callers give them. */
import { toBytes } from '../arguments.js';
import { invalid, kindOf } from '../errors.js';
import { consume } from '../runtime/ownership.js';
import { Tensor, viewOf } from '../tensor/tensor.js';

/** @import { View } from '../runtime/view.js' */

/** @typedef {Float32Array | Tensor} Samples A float Tensor's last axis is time. */

/**
 * @param {unknown} value
 * @returns {value is Float32Array}
 */
export function isFloat32Array(value) {
  return kindOf(value) === 'Float32Array';
}

/**
 * @param {unknown} value
 * @returns {value is Samples}
 */
export function isSamples(value) {
  return value instanceof Tensor || isFloat32Array(value);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function toSamples(value, name) {
  if (isSamples(value)) return value;
  throw invalid(name, 'a Float32Array or a float Tensor', value);
}

/**
 * Lends `use` the samples in linear memory.
 * @template Result
 * @param {unknown} value
 * @param {string} name
 * @param {(view: View) => Result} use
 */
export function withSamples(value, name, use) {
  const samples = toSamples(value, name);
  if (samples instanceof Tensor) return use(viewOf(samples, name));
  return consume(viewOf(Tensor.fromBytes(toBytes(samples, name), [samples.length]), name), use);
}
