/** What a careful user would write in JS in place of `decodeYolo` with masks. */
import { nmsLoop } from './postprocess-loops.js';

const { fround, min, max, round } = Math;

/** For each of `count` pixels from `first` on: the cell before it, and the weight of the next. */
function tapsOf(first, count, cells, side) {
  const [before, after] = [new Int32Array(count), new Int32Array(count)];
  const weights = new Float32Array(count);
  const scale = fround(cells / side);
  for (let i = 0; i < count; i++) {
    const position = max(fround(scale * (first + i + 0.5) - 0.5), 0);
    before[i] = position;
    after[i] = min(before[i] + 1, cells - 1);
    weights[i] = position - before[i];
  }
  return { before, after, weights };
}

/** One row of the prototypes times the coefficients, four planes at a time. */
function sumRow(prototypes, area, coefficients, start, first, last, out) {
  out.fill(0, first, last + 1);
  for (let k = 0; k < coefficients.length; k += 4) {
    const a = coefficients[k];
    const b = coefficients[k + 1];
    const c = coefficients[k + 2];
    const d = coefficients[k + 3];
    for (let x = first, at = k * area + start + first; x <= last; x++, at++) {
      out[x] +=
        a * prototypes[at] +
        b * prototypes[at + area] +
        c * prototypes[at + 2 * area] +
        d * prototypes[at + 3 * area];
    }
  }
}

function resizeRow(row, { before, after, weights }, out) {
  for (let x = 0; x < weights.length; x++) {
    const left = row[before[x]];
    out[x] = left + (row[after[x]] - left) * weights[x];
  }
}

/** Four pixels a round, with no branch. It may write three past the row, which come next. */
function blendRows(upper, lower, weight, out, start, width) {
  const rest = weight - 1;
  for (let x = 0; x < width; x += 4) {
    const a = (lower[x] * weight > upper[x] * rest) | 0;
    const b = (lower[x + 1] * weight > upper[x + 1] * rest) << 8;
    const c = (lower[x + 2] * weight > upper[x + 2] * rest) << 16;
    const d = (lower[x + 3] * weight > upper[x + 3] * rest) << 24;
    out.setInt32(start + x, a | b | c | d, true);
  }
}

/** Computes only the box, in two passes, and each row of cells once. */
function maskLoop(prototypes, side, coefficients, box, source) {
  const [left, top, right, bottom] = box.map(round);
  const [width, height] = [right - left, bottom - top];
  const scale = side / max(source.width, source.height);
  const [padX, padY] = [source.width, source.height].map((n) => round((side - n * scale) / 2));
  const across = tapsOf(left, width, side - 2 * padX, source.width);
  const down = tapsOf(top, height, side - 2 * padY, source.height);
  const bytes = new DataView(new ArrayBuffer(width * height + 3));
  const sums = new Float32Array(side);
  const rows = [new Float64Array(width + 3), new Float64Array(width + 3)];
  for (let y = 0, next = 0; y < height; y++) {
    for (next = max(next, down.before[y]); next <= down.after[y]; next++) {
      const start = (padY + next) * side + padX;
      const [first, last] = [across.before[0], across.after[width - 1]];
      sumRow(prototypes, side * side, coefficients, start, first, last, sums);
      resizeRow(sums, across, rows[next & 1]);
    }
    const [upper, lower] = [rows[down.before[y] & 1], rows[down.after[y] & 1]];
    blendRows(upper, lower, down.weights[y], bytes, y * width, width);
  }
  return new Uint8Array(bytes.buffer, 0, width * height);
}

/** The masks of a `[116, count]` output and `[32, side, side]` prototypes, for a square input. */
export function yoloMasksLoop(output, prototypes, side, { input, source }) {
  const count = output.length / 116;
  const rules = { scoreThreshold: 0.25, iouThreshold: 0.7 };
  const scale = fround(input.width / max(source.width, source.height));
  const sides = [source.width, source.height];
  const paddings = sides.map((n) => (input.width - round(n * scale)) >> 1);
  const coefficients = new Float32Array(32);
  return nmsLoop(output.subarray(0, 84 * count), count, rules).map(({ box, index }) => {
    for (let k = 0; k < 32; k++) coefficients[k] = output[(84 + k) * count + index];
    const placed = box.map((v, i) => min(max((v - paddings[i % 2]) / scale, 0), sides[i % 2]));
    return maskLoop(prototypes, side, coefficients, placed, source);
  });
}
