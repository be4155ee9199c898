/** Seeded masks, points and maps of text, from the recipes of tests/fixtures/record/regions.py. */
import { Tensor } from '../../js/index.js';
import { noise } from './random.js';

function draw(ArrayClass, width, height, valueAt) {
  const values = new ArrayClass(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) values[y * width + x] = valueAt(x, y);
  }
  return Tensor.from(values).reshape([height, width]);
}

export function makeMask({ kind, seed, width, height, cell, level }) {
  const knots = noise(seed, (height + 1) * (width + 1));
  const cells = (position) => Math.floor(position / cell);
  const blend = (position, valueAt) =>
    valueAt(cells(position)) * (cell - (position % cell)) +
    valueAt(cells(position) + 1) * (position % cell);
  const kinds = {
    checkerboard: (x, y) => (cells(x) + cells(y)) % 2 === 0,
    rings: (x, y) => cells(Math.min(x, width - 1 - x, y, height - 1 - y)) % 2 === 0,
    blobs: (x, y) =>
      blend(y, (row) => blend(x, (column) => knots[row * (width + 1) + column])) >=
      level * cell * cell,
  };
  return draw(Uint8Array, width, height, kinds[kind]);
}

export function makePoints({ seed, count, spans, shear, step }) {
  const bytes = noise(seed, 2 * count);
  return Array.from({ length: count }, (_, i) => {
    const [x, y] = spans.map((span, axis) => bytes[2 * i + axis] % span);
    return [(x + shear * y) * step, (y - 100) * step];
  });
}

export function makePage({ seed, width, height, lines }) {
  const grain = noise(seed, width * height);
  return draw(Float32Array, width, height, (x, y) => {
    const line = lines.findLast(([cx, cy, dx, dy, length, thickness]) => {
      const norm = dx * dx + dy * dy;
      return (
        ((x - cx) * dx + (y - cy) * dy) ** 2 <= length ** 2 * norm &&
        ((y - cy) * dx - (x - cx) * dy) ** 2 <= thickness ** 2 * norm
      );
    });
    return ((line?.[6] ?? 0) + (grain[y * width + x] % 32)) / 256;
  });
}
