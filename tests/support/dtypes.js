/** The dtypes that have values, and a plain model of their bits. */
import { cases, range } from './common.js';

export const INTEGERS = [1, 2, 4, 8, 16, 32, 64].flatMap((bits) => [`int${bits}`, `uint${bits}`]);
export const NARROW_FLOATS = cases('floats').map(({ dtype }) => dtype);
export const REALS = ['bool', ...INTEGERS, ...NARROW_FLOATS, 'float32', 'float64'];

/** Copies element `from` of `source` over element `to` of `target`. */
export function copyBits(target, to, source, from, width) {
  if (width % 8 === 0) {
    return target.set(
      source.subarray((from * width) / 8, ((from + 1) * width) / 8),
      (to * width) / 8,
    );
  }
  for (let i = 0, a = from * width, b = to * width; i < width; i++, a++, b++) {
    target[b >> 3] =
      (target[b >> 3] & ~(1 << (b & 7))) | (((source[a >> 3] >> (a & 7)) & 1) << (b & 7));
  }
}

/** The elements at `positions`, packed. */
export function pickBits(bytes, width, positions) {
  const picked = new Uint8Array(Math.ceil((positions.length * width) / 8));
  positions.forEach((position, i) => copyBits(picked, i, bytes, position, width));
  return picked;
}

/** The position in its storage of each element of a view, in row-major order. */
export function positionsOf({ shape, strides, offset }) {
  return shape.reduce(
    (starts, size, axis) =>
      starts.flatMap((start) => range(size).map((i) => start + i * strides[axis])),
    [offset],
  );
}
