/** Nearest neighbours. */
import { refuseExtra, toEnum, toOptions, toSize } from '../arguments.js';
import * as c from '../generated/math/search.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * @typedef {object} SearchOptions
 * @property {Integer} [k] The most matches for a query: 10 by default, or `Infinity`.
 * @property {'dot' | 'cosine' | 'l2' | 'hamming'} [metric] `'dot'` by default. The first two are best when
 *   greatest, and the others when least.
 * @property {Tensor} [mask] `bool` or `uint1` `[N]`: the vectors that count.
 */

/**
 * The best of all `vectors` for each query: best first, then by index, and NaN last.
 * @param {Tensor} queries `[D]` or `[Q, D]`.
 * @param {Tensor} vectors `[N, D]`.
 * @param {SearchOptions} [options]
 * @param {never[]} extra
 * @returns {{scores: Tensor, indices: Tensor}} `float32` and `int32`: `[k]` or `[Q, k]`.
 */
export function search(queries, vectors, options, ...extra) {
  refuseExtra(extra);
  const { k, metric, mask } = toOptions(options, ['k', 'metric', 'mask']);
  const { matches } = c.search({
    queries: viewOf(queries, 'queries'),
    vectors: viewOf(vectors, 'vectors'),
    options: {
      k: k === Infinity ? Number.MAX_SAFE_INTEGER : toSize(k === undefined ? 0 : k, 'k'),
      has_k: k !== undefined,
      metric: toEnum(metric, c.dlw_metric, 'metric'),
      mask: mask === undefined ? undefined : viewOf(mask, 'mask'),
    },
  });
  return { scores: wrap(matches.scores), indices: wrap(matches.indices) };
}
