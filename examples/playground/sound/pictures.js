/** Samples and spectrograms as pixels. */
import { scope, unfold } from 'dlpack-wasm';
import { toPixels, VIRIDIS } from 'dlpack-wasm/image';
import { abs, arange, div, le, max, mean, min, mul, round } from 'dlpack-wasm/math';

/** @import { Tensor } from 'dlpack-wasm' */

/** A picture gets fewer than twice as many. */
const COLUMNS = 900;
/** How many rows a waveform has on each side of its middle one. */
const REACH = 56;
const CLEAR = [0, 0, 0, 0];
/** It stands out from a light ground and from a dark one. */
const INK = [74, 125, 240];

/**
 * Cuts the last axis into one stretch for each column: a view `[..., columns, stretch]`.
 * @param {Tensor} tensor
 */
function byColumn(tensor) {
  const stretch = Math.max(1, Math.floor(tensor.size(-1) / COLUMNS));
  return unfold(tensor, -1, stretch, stretch);
}

/**
 * Each column is inked from the least of its samples to the greatest. The loudest fills the height.
 * @param {Tensor} samples `[T]`
 */
export function waveformOf(samples) {
  return scope(() => {
    const peak = Number(max(abs(samples)).get()) || 1;
    const columns = byColumn(samples);
    const [low, high] = [min, max].map((end) => round(div(end(columns, -1), peak / REACH)));
    const rows = arange(REACH, -REACH - 1, -1).unsqueeze(1);
    return toPixels(mul(le(low, rows), le(rows, high)), { palette: [CLEAR, INK] });
  });
}

/**
 * Low bands lie at the bottom. In a long clip, a column is the mean of several frames.
 * @param {Tensor} bands `[bands, frames]`
 * @param {[number, number]} range The values of the first colour and of the last.
 */
export function spectrogramOf(bands, range) {
  return scope(() => toPixels(mean(byColumn(bands.flip(0)), -1), { range, colormap: VIRIDIS }));
}
