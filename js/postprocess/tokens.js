/** From scores to tokens: a language model's next one, or all of a CTC model's. */
import { toIndex, toList, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import * as c from '../generated/postprocess/tokens.js';
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';
import { viewOf } from '../tensor/tensor.js';
import { flagged, toLimit, toNumber, toNumbers } from './options.js';
import { takeRanges, takeRecords } from './records.js';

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
export function sample(logits, options) {
  const view = viewOf(logits, 'the first argument');
  const given = toOptions(options, [
    'temperature',
    'topK',
    'topP',
    'minP',
    'repetitionPenalty',
    'previous',
    'random',
  ]);
  const { topK = 0, minP = 0, previous = [], random = Math.random } = given;
  const tokens = toNumbers(previous, 'previous', toIndex);
  const filters = {
    previous: tokens,
    previous_count: tokens.length,
    ...flagged('repetition_penalty', given.repetitionPenalty, 'repetitionPenalty'),
    ...flagged('temperature', given.temperature, 'temperature'),
    top_k: toLimit(topK, 'topK'),
    ...flagged('top_p', given.topP, 'topP'),
    min_p: toNumber(minP, 'minP'),
  };
  if (typeof random !== 'function') throw invalid('random', 'a function', random);
  const drawn = toNumber(random(), 'what random() gives');
  return c.sample({ logits: view, options: filters, random: drawn }).token;
}

/**
 * @param {number[]} tokens
 * @param {ArrayLike<unknown>} vocabulary
 */
function spell(tokens, vocabulary) {
  const entries = tokens.map((token) => {
    const entry = vocabulary[token];
    if (typeof entry !== 'string') throw invalid(`vocabulary[${token}]`, 'a string', entry);
    return entry;
  });
  return entries.join('');
}

/**
 * Greedy CTC decoding: the best token of each frame, with repeats merged and blanks dropped.
 * @param {Tensor} scores `[T, V]` for T frames and V tokens, or a batch `[N, T, V]`.
 * @param {CtcOptions} [options]
 * @returns {Transcript & Transcript[]} One, or for a batch a list. A type cannot tell which.
 */
export function ctcDecode(scores, options) {
  const view = viewOf(scores, 'the first argument');
  const given = toOptions(options, ['blank', 'vocabulary', 'lengths']);
  const { blank = 0 } = given;
  const vocabulary =
    given.vocabulary === undefined ? undefined : toList(given.vocabulary, 'vocabulary');
  const lengths =
    given.lengths === undefined ? undefined : toNumbers(given.lengths, 'lengths', toIndex);
  const { tokens, offsets } = c.decode_ctc({
    scores: view,
    options: { blank: toIndex(blank, 'blank'), lengths, length_count: lengths?.length },
  });
  /** @type {Transcript[]} */
  const transcripts = consume(offsets, () => {
    const rows = takeRecords(tokens, (fields, at) => [fields[at], fields[at + 1], fields[at + 2]]);
    return takeRanges(offsets, (start, end) => {
      const column = (/** @type {number} */ i) => rows.slice(start, end).map((row) => row[i]);
      return { tokens: column(0), frames: column(1), scores: column(2) };
    });
  });
  if (vocabulary !== undefined) {
    const size = shapeOf(view).at(-1);
    if (vocabulary.length !== size) {
      throw failure(
        'DLW_INVALID',
        `vocabulary must have an entry for each of the ${size} tokens, the blank too, not ${vocabulary.length}`,
      );
    }
    for (const transcript of transcripts) transcript.text = spell(transcript.tokens, vocabulary);
  }
  return /** @type {Transcript & Transcript[]} */ (view.ndim === 2 ? transcripts[0] : transcripts);
}
