/** Seeded inputs. `noise` and `digest` are the same as in tests/fixtures/record/seeded.py. */
import { createHash } from 'node:crypto';

export function noise(seed, length) {
  return new Uint8Array(
    createHash('shake128', { outputLength: length }).update(String(seed)).digest(),
  );
}

export function digest(array) {
  return createHash('sha256').update(array).digest('hex').slice(0, 16);
}

export function seeded(seed) {
  /** From 0 up to, not including, `end`. */
  const below = (end) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * end);
  const pick = (items) => items[below(items.length)];
  const shuffle = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return { below, pick, shuffle };
}

/** `count` items at even steps, from the first to the last, as the recorders take them. */
export function samplesOf(array, count) {
  const last = array.length - 1;
  return Array.from({ length: count }, (_, i) => array[Math.floor((i * last) / (count - 1))]);
}
