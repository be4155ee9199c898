/** @import { Integer, Integers } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * @typedef {object} SampleOptions
 * @property {number} [temperature] Divides the logits: 1 by default, and 0 takes the greatest.
 * @property {Integer} [topK] Keeps this many of the likeliest tokens.
 * @property {number} [topP] Keeps the fewest tokens whose probabilities add up to this.
 * @property {number} [minP] Drops the tokens that are less likely than this times the likeliest.
 * @property {number} [repetitionPenalty] Above 1, makes the `previous` tokens less likely.
 * @property {Integers} [previous]
 * @property {() => number} [random] Gives a number from 0 up to 1. `Math.random` by default.
 */
/**
 * @typedef {object} CtcOptions
 * @property {Integer} [blank] The token that stands for nothing. 0 by default.
 * @property {ArrayLike<string>} [vocabulary] The text of every token, the blank too.
 * @property {Integers} [lengths] How many frames of each item count.
 */
/**
 * @typedef {object} Transcript
 * @property {number[]} tokens
 * @property {number[]} frames Where each token's run starts.
 * @property {number[]} scores Its value there.
 * @property {string} [text] With a `vocabulary`.
 */
/**
 * Draws a language model's next token, with the filters of transformers' `generate`.
 * @param {Tensor} logits `[V]`, after any axes of length 1.
 * @param {SampleOptions} [options]
 * @returns {number} The token's index.
 */
export function sample(logits: Tensor, options?: SampleOptions): number;
/**
 * Greedy CTC decoding: the best token of each frame, with repeats merged and blanks dropped.
 * @param {Tensor} scores `[T, V]` for T frames and V tokens, or a batch `[N, T, V]`.
 * @param {CtcOptions} [options]
 * @returns {Transcript & Transcript[]} One, or for a batch a list. A type cannot tell which.
 */
export function ctcDecode(scores: Tensor, options?: CtcOptions): Transcript & Transcript[];
export type SampleOptions = {
    /**
     * Divides the logits: 1 by default, and 0 takes the greatest.
     */
    temperature?: number | undefined;
    /**
     * Keeps this many of the likeliest tokens.
     */
    topK?: Integer | undefined;
    /**
     * Keeps the fewest tokens whose probabilities add up to this.
     */
    topP?: number | undefined;
    /**
     * Drops the tokens that are less likely than this times the likeliest.
     */
    minP?: number | undefined;
    /**
     * Above 1, makes the `previous` tokens less likely.
     */
    repetitionPenalty?: number | undefined;
    previous?: Integers | undefined;
    /**
     * Gives a number from 0 up to 1. `Math.random` by default.
     */
    random?: (() => number) | undefined;
};
export type CtcOptions = {
    /**
     * The token that stands for nothing. 0 by default.
     */
    blank?: Integer | undefined;
    /**
     * The text of every token, the blank too.
     */
    vocabulary?: ArrayLike<string> | undefined;
    /**
     * How many frames of each item count.
     */
    lengths?: Integers | undefined;
};
export type Transcript = {
    tokens: number[];
    /**
     * Where each token's run starts.
     */
    frames: number[];
    /**
     * Its value there.
     */
    scores: number[];
    /**
     * With a `vocabulary`.
     */
    text?: string | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
import type { Integers } from '../arguments.js';
