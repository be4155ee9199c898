/** Tuned JS loops that write RGBA pixels, as a careful programmer would without the library. */

/** Rounds and clamps with integers alone, which is faster than a Uint8ClampedArray. */
function toLevel(value) {
  const level = (value + 0.5) | 0;
  return level & ~255 ? (~level >> 31) & 255 : level;
}

/** Three planes from 0 to 1 become opaque pixels. */
export function showPlanes(planes, { data }) {
  const words = new Int32Array(data.buffer);
  const area = words.length;
  for (let i = 0; i < area; i++) {
    words[i] =
      toLevel(planes[i] * 255) |
      (toLevel(planes[area + i] * 255) << 8) |
      (toLevel(planes[2 * area + i] * 255) << 16) |
      (255 << 24);
  }
}

/** One plane from 0 to 1 is laid over opaque pixels, through a table of 256 words. */
export function overlayMap(map, table, opacity, { data }) {
  const words = new Int32Array(data.buffer);
  const share = Math.round(opacity * 256);
  const rest = 256 - share;
  for (let i = 0; i < words.length; i++) {
    const over = table[toLevel(map[i] * 255)];
    const under = words[i];
    const redBlue =
      Math.imul(over & 0xff00ff, share) + Math.imul(under & 0xff00ff, rest) + 0x800080;
    const green = Math.imul(over & 0xff00, share) + Math.imul(under & 0xff00, rest) + 0x8000;
    words[i] = ((redBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00) | (255 << 24);
  }
}

function tapsOf(source, size) {
  const [starts, fractions] = [new Int32Array(size), new Float32Array(size)];
  for (let i = 0; i < size; i++) {
    const position = Math.min(Math.max(((i + 0.5) * source) / size - 0.5, 0), source - 1);
    starts[i] = Math.min(position, source - 2);
    fractions[i] = position - starts[i];
  }
  return { starts, fractions };
}

/** A square mask from 0 to 1 becomes alpha. Each of its rows is widened only once. */
export function putMask(mask, side, { data, width, height }) {
  const [across, down] = [tapsOf(side, width), tapsOf(side, height)];
  const widen = (y, row) => {
    for (let x = 0; x < width; x++) {
      const at = y * side + across.starts[x];
      row[x] = (mask[at] + (mask[at + 1] - mask[at]) * across.fractions[x]) * 255;
    }
    return row;
  };
  let [upper, lower] = [new Float32Array(width), widen(0, new Float32Array(width))];
  for (let y = 0, held = -1; y < height; y++) {
    for (; held < down.starts[y]; held++) [upper, lower] = [lower, widen(held + 2, upper)];
    putRow(upper, lower, down.fractions[y], data, 4 * y * width + 3);
  }
}

function putRow(upper, lower, fraction, data, at) {
  for (let x = 0; x < upper.length; x++, at += 4) {
    data[at] = toLevel(upper[x] + (lower[x] - upper[x]) * fraction);
  }
}
