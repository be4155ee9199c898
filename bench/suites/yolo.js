/** From a YOLO segmentation model's two outputs to the bytes of 20 masks on a 1080p photo. */
import { scope, Tensor } from '../../js/index.js';
import { decodeYolo } from '../../js/postprocess/index.js';
import { assertClose, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';
import { yoloMasksLoop } from '../yolo-loops.js';

export const title = '`decodeYolo` with 20 masks for a 1080p photo, in ms';
export const engines = ['node', 'chromium'];

const [BOXES, OBJECTS, SIDE] = [8400, 20, 160];
const SIZES = { input: { width: 640, height: 640 }, source: { width: 1920, height: 1080 } };
const JOBS = [
  { name: 'boxes of about 400×400', size: 400 },
  { name: 'boxes of about 400×400, prototypes of noise', size: 400, isNoise: true },
  { name: 'boxes of about 150×150', size: 150 },
  { name: 'boxes of about 800×800', size: 800 },
];

const uniform = (length) => Float32Array.from(noise(length), (byte) => byte / 256);

/** Low scores, but for 10 boxes around each object, whose side on the photo is about `size`. */
function makeOutput(size) {
  const data = uniform(116 * BOXES);
  const random = data.slice(0, 4 * BOXES);
  data.forEach((value, i) => {
    data[i] = i < 4 * BOXES ? value * 640 : i < 84 * BOXES ? value * 0.01 : 2 * value - 1;
  });
  for (let object = 0; object < OBJECTS; object++) {
    const [u, v, ...stretches] = random.subarray(4 * object, 4 * object + 4);
    const [width, height] = stretches.map((stretch) => (size / 3) * (0.7 + 0.6 * stretch));
    const centre = [width / 2 + u * (640 - width), 140 + height / 2 + v * (360 - height)];
    for (let i = 400 * object; i < 400 * object + 10; i++) {
      [...centre, width, height].forEach((value, row) => {
        data[row * BOXES + i] = value + random[row * BOXES + i];
      });
      data[(4 + 3 * object) * BOXES + i] = 0.3 + random[i] * 0.6;
    }
  }
  return data;
}

/** Slow waves, which give masks of a few blobs. Noise has an edge in nearly every cell. */
function makePrototypes(isNoise) {
  return uniform(32 * SIDE * SIDE).map((value, i) => {
    const [k, y, x] = [Math.floor(i / SIDE / SIDE), Math.floor(i / SIDE) % SIDE, i % SIDE];
    return isNoise
      ? value - 0.5
      : Math.sin((x * Math.cos(k) + y * Math.sin(k)) / 5 + k) + value / 8;
  });
}

const masksOf = (output, prototypes) =>
  decodeYolo(output, { ...SIZES, prototypes }).map(({ mask }) => mask.values.data);

/** Where a value is all but 0, the order of the roundings decides. */
function checkMasks(ours, theirs) {
  assertClose('the count of masks', [ours.length, theirs.length], [OBJECTS, OBJECTS]);
  ours.forEach((mask, i) => {
    assertClose('the size of a mask', [mask.length], [theirs[i].length]);
    assertClose('a mask', [mask.filter((value, at) => value !== theirs[i][at]).length], [0], 2);
  });
}

export async function measure() {
  const results = [];
  for (const { name, size, isNoise } of JOBS) {
    const [output, prototypes] = [makeOutput(size), makePrototypes(isNoise)];
    const copyIn = () => [
      Tensor.from(output).view([1, 116, BOXES]),
      Tensor.from(prototypes).view([1, 32, SIDE, SIDE]),
    ];
    const tensors = copyIn();
    const loop = () => yoloMasksLoop(output, prototypes, SIDE, SIZES);
    scope(() => checkMasks(masksOf(...tensors), loop()));
    const runners = {
      ours: () => scope(() => masksOf(...tensors).length),
      copying: () => scope(() => masksOf(...copyIn()).length),
      loop,
    };
    results.push({ name, ...(await race(runners, 31)) });
  }
  return results;
}

export function describe(results) {
  return table(
    ['job', 'ours', 'with the copy in', 'a tuned loop', 'loop / ours'],
    results.map(({ name, ours, copying, loop }) => [name, ours, copying, loop, ratio(loop, ours)]),
  );
}
