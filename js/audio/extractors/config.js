/** Reads the values of a config. Each is checked where a class uses it, so others may be anything. */
import { isList, toChoice, toFinite, toFlag } from '../../arguments.js';
import { failure, invalid, quote } from '../../errors.js';
import { DLW_MAX_FFT_SIZE } from '../../generated/audio/features.js';
import { toCount, toPositive, toRate } from '../numbers.js';

/** @typedef {{value: number, isLeft: boolean}} Padding */

export class Config {
  #keys;

  /** @param {Record<string, unknown>} keys A file's, over its class's defaults. */
  constructor(keys) {
    this.#keys = keys;
    this.rate = toRate(keys.sampling_rate, 'sampling_rate');
  }

  /** @param {string} key */
  has(key) {
    return this.#keys[key] !== undefined && this.#keys[key] !== null;
  }

  /** @param {string} key */
  flag(key) {
    return toFlag(this.#keys[key] ?? undefined, key);
  }

  /** @param {string} key */
  count(key) {
    return toCount(this.#keys[key], key);
  }

  /** @param {string} key */
  real(key) {
    return toFinite(this.#keys[key], key);
  }

  /** @param {string} key */
  positive(key) {
    return toPositive(this.#keys[key], key);
  }

  /**
   * @template {string} Choice
   * @param {string} key
   * @param {readonly Choice[]} choices
   */
  choice(key, choices) {
    return toChoice(this.#keys[key], choices, key);
  }

  /**
   * @param {string} key
   * @param {number} length
   */
  reals(key, length) {
    const list = this.#keys[key];
    if (!isList(list) || list.length !== length) throw invalid(key, `${length} numbers`, list);
    return Array.from(list, (item) => toFinite(item, key));
  }

  /**
   * The samples of a frame.
   * @param {string} key
   */
  frameSize(key, most = /** @type {number} */ (DLW_MAX_FFT_SIZE)) {
    const size = this.count(key);
    if (size >= 2 && size <= most) return size;
    throw invalid(key, `from 2 to ${most}`, size);
  }

  /**
   * A time in seconds, as samples.
   * @param {string} key
   */
  duration(key) {
    return toCount(this.positive(key) * this.rate, `${key} times sampling_rate`);
  }

  /** @returns {Padding} */
  padding() {
    const isLeft = this.choice('padding_side', ['right', 'left']) === 'left';
    return { value: this.real('padding_value'), isLeft };
  }

  /**
   * @param {string} key
   * @param {number} only The one value that is supported.
   * @param {string} reason
   */
  require(key, only, reason) {
    if (!this.has(key) || this.real(key) === only) return;
    throw failure(
      'DLW_UNSUPPORTED',
      `${key} ${quote(this.#keys[key])} is not supported: ${reason}`,
    );
  }
}
