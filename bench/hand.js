/** The loops that a careful programmer writes by hand. Each fills an output that is made once. */
import { IMAGENET } from '../js/image/index.js';

export const SLOPES = IMAGENET.std.map((std) => 1 / 255 / std);
export const SHIFTS = IMAGENET.mean.map((mean, c) => mean / IMAGENET.std[c]);
const [RED, GREEN, BLUE] = SLOPES.map((slope, c) =>
  Float32Array.from({ length: 256 }, (_, x) => x * slope - SHIFTS[c]),
);

const wordsOf = (array) => new Int32Array(array.buffer, 0, array.byteLength / 4);

export function normalize(rgba, out) {
  const pixels = wordsOf(rgba);
  const count = pixels.length;
  for (let i = 0; i < count; i++) {
    const pixel = pixels[i];
    out[i] = RED[pixel & 255];
    out[count + i] = GREEN[(pixel >> 8) & 255];
    out[2 * count + i] = BLUE[(pixel >> 16) & 255];
  }
}

/** Transposes each `rows` by `columns` matrix of a batch, in tiles. */
export function transpose(input, out, rows, columns) {
  for (let base = 0; base < input.length; base += rows * columns) {
    for (let top = 0; top < rows; top += 16) {
      const bottom = Math.min(top + 16, rows);
      for (let column = 0; column < columns; column++) {
        const to = base + column * rows;
        for (let row = top; row < bottom; row++) {
          out[to + row] = input[base + row * columns + column];
        }
      }
    }
  }
}

const sum = new Float32Array(1);
const sumBits = wordsOf(sum);

export function toHalf(input, out) {
  const bits = wordsOf(input);
  for (let i = 0; i < bits.length; i++) {
    const magnitude = bits[i] & 0x7fffffff;
    let half;
    if (magnitude >= 0x47800000) {
      half = magnitude > 0x7f800000 ? 0x7e00 : 0x7c00;
    } else if (magnitude < 0x38800000) {
      sum[0] = Math.abs(input[i]) + 0.5;
      half = sumBits[0] & 0x7ff;
    } else {
      half = (magnitude - 0x38000000 + 0xfff + ((magnitude >> 13) & 1)) >> 13;
    }
    out[i] = half | ((bits[i] >>> 16) & 0x8000);
  }
}

/** Decodes finite floats through a table of all their codes. */
export function decoder(exponentBits, mantissaBits) {
  const table = Float32Array.from({ length: 2 << (exponentBits + mantissaBits) }, (_, code) => {
    const exponent = (code >> mantissaBits) % 2 ** exponentBits;
    const significand = (code % 2 ** mantissaBits) / 2 ** mantissaBits + Math.min(exponent, 1);
    const sign = code >> (exponentBits + mantissaBits) ? -1 : 1;
    return sign * significand * 2 ** (Math.max(exponent, 1) + 1 - 2 ** (exponentBits - 1));
  });
  // Two functions, so that each sees one kind of array.
  return table.length > 256
    ? (halves, out) => {
        for (let i = 0; i < halves.length; i++) out[i] = table[halves[i]];
      }
    : (bytes, out) => {
        for (let i = 0; i < bytes.length; i++) out[i] = table[bytes[i]];
      };
}

export function fromBfloat(input, out) {
  const pairs = wordsOf(input);
  const bits = wordsOf(out);
  for (let i = 0; i < pairs.length; i++) {
    bits[2 * i] = pairs[i] << 16;
    bits[2 * i + 1] = pairs[i] & ~0xffff;
  }
}

export function fromInt4(input, out) {
  for (let i = 0; i < input.length; i++) {
    out[2 * i] = (input[i] << 28) >> 28;
    out[2 * i + 1] = (input[i] << 24) >> 28;
  }
}

export function fromBits(input, out) {
  const words = wordsOf(out);
  for (let i = 0; i < input.length; i++) {
    words[2 * i] = Math.imul(input[i] & 15, 0x204081) & 0x1010101;
    words[2 * i + 1] = Math.imul(input[i] >> 4, 0x204081) & 0x1010101;
  }
}

export function toInt64(input, out) {
  const words = wordsOf(out);
  for (let i = 0; i < input.length; i++) {
    words[2 * i] = input[i];
    words[2 * i + 1] = input[i] >> 31;
  }
}

function triangleTaps(from, to) {
  const scale = from / to;
  return Array.from({ length: to }, (_, i) => {
    const centre = (i + 0.5) * scale;
    const first = Math.max(Math.trunc(centre - scale + 0.5), 0);
    const length = Math.min(Math.trunc(centre + scale + 0.5), from) - first;
    const raw = Array.from({ length }, (_, k) =>
      Math.max(1 - Math.abs(first + k - centre + 0.5) / scale, 0),
    );
    const total = raw.reduce((a, b) => a + b);
    return { first, weights: Int32Array.from(raw, (weight) => (weight / total) * 2 ** 22 + 0.5) };
  });
}

/** One pass of a shrinking, which also transposes, so that the second is the same as the first. */
function shrinkRows(pixels, width, height, to) {
  const out = new Int32Array(to * height);
  const taps = triangleTaps(width, to);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < to; x++) {
      const { first, weights } = taps[x];
      const start = y * width + first;
      let red = 1 << 21;
      let green = red;
      let blue = red;
      for (let k = 0; k < weights.length; k++) {
        const pixel = pixels[start + k];
        red = (red + Math.imul(pixel & 255, weights[k])) | 0;
        green = (green + Math.imul((pixel >> 8) & 255, weights[k])) | 0;
        blue = (blue + Math.imul((pixel >> 16) & 255, weights[k])) | 0;
      }
      out[x * height + y] = (red >> 22) | ((green >> 22) << 8) | ((blue >> 22) << 16);
    }
  }
  return out;
}

export function resize(rgba, out, width, height, side) {
  normalize(shrinkRows(shrinkRows(wordsOf(rgba), width, height, side), height, side, side), out);
}
