/** A perspective warp against opencv.js, and writing pixels against tuned loops. */
import { preprocess, putAlpha, toPixels, TURBO } from '../../js/image/index.js';
import { Tensor } from '../../js/index.js';
import { assertClose, noise, race } from '../measure.js';
import { loadOpenCv } from '../opencv.js';
import { overlayMap, putMask, showPlanes } from '../pixel-loops.js';
import { ratio, table } from '../report.js';

export const title = 'Warping, and writing pixels, in ms';
export const engines = ['chromium', 'node'];

const [WIDTH, HEIGHT] = [2000, 1500];
const SIDE = 1024;
const MASK_SIDE = 320;
const OPACITY = 0.4;
/** A page that lies tilted in the photo. */
const CORNERS = [
  [420, 160],
  [1630, 240],
  [1790, 1380],
  [250, 1290],
];

const photo = () => ({
  data: noise(4 * WIDTH * HEIGHT).map((level, i) => (i % 4 === 3 ? 255 : level)),
  width: WIDTH,
  height: HEIGHT,
});

/** A little past 0 and 1, as a model's output is. */
function values(...shape) {
  const words = new Uint16Array(noise(2 * shape.reduce((a, b) => a * b)).buffer);
  const array = Float32Array.from(words, (word) => word / 65000 - 0.004);
  return { array, tensor: Tensor.fromBytes(array, shape, 'float32') };
}

async function warp(cv, filter, flag) {
  const pixels = photo();
  const [source, warped] = [new cv.Mat(HEIGHT, WIDTH, cv.CV_8UC4), new cv.Mat()];
  const [from, to] = [CORNERS.flat(), [0, 0, SIDE, 0, SIDE, SIDE, 0, SIDE]].map((points) =>
    cv.matFromArray(4, 1, cv.CV_32FC2, points),
  );
  const options = {
    warp: { corners: CORNERS, width: SIDE, height: SIDE, filter },
    color: 'RGBA',
    layout: 'HWC',
    out: Tensor.empty([SIDE, SIDE, 4], 'uint8'),
  };
  const runners = {
    ours: () => preprocess(pixels, options).data,
    peer() {
      source.data.set(pixels.data);
      const matrix = cv.getPerspectiveTransform(from, to);
      cv.warpPerspective(source, warped, matrix, new cv.Size(SIDE, SIDE), flag);
      matrix.delete();
      return warped.data;
    },
  };
  const ours = runners.ours();
  const far = runners.peer().filter((level, i) => Math.abs(level - ours[i]) > 1).length;
  assertClose("the share of opencv.js's levels that differ", [far / ours.length], [0], 0.005);
  const name = `A ${filter} perspective warp to ${SIDE}x${SIDE}`;
  return { name, against: 'opencv.js', ...(await race(runners)) };
}

/** Both change pixels of their own in place. */
async function againstLoop(name, ours, loop) {
  const [own, other] = [photo(), photo()];
  const runners = { ours: () => ours(own), peer: () => loop(other) };
  runners.ours();
  runners.peer();
  assertClose(name, other.data, own.data, 1);
  return { name, against: 'a tuned loop', ...(await race(runners)) };
}

export async function measure(host) {
  const { cv } = await loadOpenCv(host);
  const [image, mask] = [values(1, 3, HEIGHT, WIDTH), values(MASK_SIDE, MASK_SIDE)];
  const map = Tensor.fromBytes(
    Float32Array.from(noise(WIDTH * HEIGHT), (level) => level / 255),
    [HEIGHT, WIDTH],
    'float32',
  );
  const mapValues = map.toTypedArray();
  const colors = Int32Array.from(TURBO, ([red, green, blue]) => red | (green << 8) | (blue << 16));
  const rows = [
    await warp(cv, 'bilinear', cv.INTER_LINEAR),
    await warp(cv, 'bicubic', cv.INTER_CUBIC),
    await againstLoop(
      '`toPixels` of float32 RGB, with `into`',
      (into) => toPixels(image.tensor, { into }),
      (pixels) => showPlanes(image.array, pixels),
    ),
    await againstLoop(
      '`toPixels` of a float32 map, with `colormap`, `into` and `opacity`',
      (into) => toPixels(map, { colormap: TURBO, into, opacity: OPACITY }),
      (pixels) => overlayMap(mapValues, colors, OPACITY, pixels),
    ),
    await againstLoop(
      `\`putAlpha\` of a ${MASK_SIDE}x${MASK_SIDE} mask`,
      (pixels) => putAlpha(pixels, mask.tensor),
      (pixels) => putMask(mask.array, MASK_SIDE, pixels),
    ),
  ];
  return { rows };
}

export function describe({ rows }) {
  return [
    `The photo is ${WIDTH}x${HEIGHT} RGBA in a JS array. A warp's result stays in its library's memory, which is reused. The other jobs change the photo in place.`,
    table(
      ['Job', 'dlpack-wasm', 'Against', 'Its time', 'Our speed'],
      rows.map(({ name, ours, against, peer }) => [name, ours, against, peer, ratio(peer, ours)]),
    ),
  ].join('\n\n');
}
