/** Seeded images, and other ways to store them. */
import { Tensor } from '../../js/index.js';
import { noise } from './random.js';

export const BYTES = { dtype: 'uint8', layout: 'HWC' };

/** As in tests/fixtures/record/image_options.py. */
export function seededImage({ seed = 1, width, height, channels = 3, extreme = false }) {
  const data = noise(seed, width * height * channels);
  return { data: extreme ? data.map((byte) => (byte >> 7) * 255) : data, width, height, channels };
}

/** `pick(x, y)` gives the column and row of the pixel that goes to x, y. */
function rearrange({ data, width: oldWidth, channels }, width, height, pick) {
  const moved = new Uint8Array(data.length);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = pick(i % width, Math.floor(i / width));
    const from = (y * oldWidth + x) * channels;
    for (let c = 0; c < channels; c++) moved[i * channels + c] = data[from + c];
  }
  return { data: moved, width, height, channels };
}

function mirror(image) {
  return rearrange(image, image.width, image.height, (x, y) => [image.width - 1 - x, y]);
}

function turnClockwise(image, degrees) {
  if (degrees === 0) return image;
  const turned = rearrange(image, image.height, image.width, (x, y) => [y, image.height - 1 - x]);
  return turnClockwise(turned, degrees - 90);
}

export function upright(image, { rotation, flip }) {
  const turned = turnClockwise(image, rotation);
  return flip ? mirror(turned) : turned;
}

/** With noise between the rows, and none after the last. */
export function padRows({ data, width, height, channels }, gap) {
  const run = width * channels;
  const stride = run + gap;
  const padded = noise(gap, stride * height - gap);
  for (let y = 0; y < height; y++) padded.set(data.subarray(y * run, (y + 1) * run), y * stride);
  return { data: padded, width, height, channels, stride };
}

/** The same bytes in linear memory, where they are read in place. */
export function inLinearMemory(pixels) {
  return { ...pixels, data: Tensor.from(pixels.data).data };
}

/** Stored in a WebCodecs format, so that `rotation` and `flip` bring it back. */
function asFrame(image, seed) {
  const { data, width, height, channels } = image;
  const order = seed % 2 ? 'BGR' : 'RGB';
  const format = order + (channels % 2 ? 'X' : 'A');
  const wide = noise(seed, width * height * 4).map((byte, i) => {
    const first = (i >> 2) * channels;
    if (i % 4 === 3) return channels % 2 ? byte : data[first + channels - 1];
    return data[first + (channels > 2 ? 'RGB'.indexOf(order[i % 4]) : 0)];
  });
  const rotation = 90 * ((seed >> 1) % 4);
  const flip = (seed >> 3) % 2 === 1;
  const shown = { data: wide, width, height, channels: 4 };
  const stored = turnClockwise(flip ? mirror(shown) : shown, (360 - rotation) % 360);
  return { ...padRows(stored, seed % 7), format, rotation, flip };
}

export function formsOf(image, seed) {
  const { data, width, height, channels } = image;
  const tensor = Tensor.fromBytes(data, [height, width, channels], 'uint8');
  const { stride, ...wideRows } = padRows(image, 1000 + seed);
  const frame = asFrame(image, seed);
  return {
    tensor,
    planar: tensor.permute(2, 0, 1).clone().permute(1, 2, 0),
    reversed: tensor
      .flip(seed % 3)
      .clone()
      .flip(seed % 3),
    padded: padRows(image, 1 + (seed % 9)),
    wideRows: { ...wideRows, bytesPerRow: stride },
    inPlace: inLinearMemory(padRows(image, seed % 3)),
    frame,
    frameInPlace: inLinearMemory(frame),
  };
}
