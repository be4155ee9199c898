/** The seeded outputs of tests/fixtures/record/yolo.py. */
import { Tensor } from '../../js/index.js';
import { range } from './common.js';
import { noise } from './random.js';

function fractions(seed, count) {
  return Float64Array.from(new Uint16Array(noise(seed, 2 * count).buffer), (word) => word / 65536);
}

function extrasOf({ keypoints, rotated }, sides, own, shared) {
  const values = [...own.subarray(6)];
  if (keypoints) return values.map((u, k) => (u * 1.2 - 0.1) * (sides[k % keypoints[1]] ?? 1));
  return values.map((u) => (rotated ? shared[6] * 4 - 1 + (u * 2 - 1) * 0.2 : u * 2 - 1));
}

export function makeYoloOutput(recipe) {
  const { seed, dtype, boxes, every, objects, jitter, whole, classes, extras, options } = recipe;
  const { head = 'v8', input } = options;
  const sides = [input.width, input.height];
  const all = fractions(seed, boxes * (6 + extras));
  const rows = range(boxes).map((i) => {
    const number = Math.floor(i / every);
    const [own, shared] = [i, number % objects].map((row) =>
      all.subarray(row * (6 + extras), (row + 1) * (6 + extras)),
    );
    let size = sides.map(
      (side, k) => (shared[2 + k] * shared[2 + k] * 0.6 + 0.02) * side * (own[2 + k] * 0.3 + 0.85),
    );
    let centre = sides.map(
      (side, k) => (shared[k] * 1.2 - 0.1) * side + (own[k] - 0.5) * size[k] * jitter,
    );
    if (whole) [size, centre] = [size.map((side) => Math.floor(side) + 1), centre.map(Math.floor)];
    const score = i % every === 0 ? (((number * 389) % 1009) / 1009) * 0.9 + 0.1 : own[4] * 0.04;
    const label = (Math.floor(shared[5] * classes) + (own[5] < 0.2)) % classes;
    const further = extrasOf(options, sides, own, shared);
    if (head === 'end-to-end') {
      const corners = [-2, 2].flatMap((half) => centre.map((at, k) => at + size[k] / half));
      return [...corners, score, label, ...further];
    }
    const scores = range(classes).map((c) => (c === label ? score : score * 0.5));
    const objectness = head === 'v5' ? [own[4] * 0.5 + 0.5] : [];
    return [...centre, ...size, ...objectness, ...scores, ...further];
  });
  const output = Tensor.from([rows], dtype);
  return head === 'v8' ? output.transpose(1, 2).contiguous() : output;
}

export function makePrototypes({ seed, dtype, prototypes: [count, height, width] }) {
  const values = fractions(seed + 1, count * height * width).map((u, i) => {
    const [k, y, x] = [Math.floor(i / width / height), Math.floor(i / width) % height, i % width];
    const phase = (x * ((k % 5) + 1) + y * ((k % 3) + 1) + k * 7) % 64;
    return k === 0 ? 2 : Math.abs(phase - 32) / 16 - 1 + u * 0.1;
  });
  return Tensor.from(values, dtype).view([1, count, height, width]);
}
