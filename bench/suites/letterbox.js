/** A YOLO letterbox against opencv.js, and normalizing against a memory copy. */
import { IMAGENET, placement, preprocess } from '../../js/image/index.js';
import { Tensor } from '../../js/index.js';
import { assertClose, noise, race } from '../measure.js';
import { loadOpenCv } from '../opencv.js';
import { ratio, table } from '../report.js';

export const title = 'A letterbox against opencv.js, in ms';
export const engines = ['node'];

const SIDE = 640;
const GREY = 114;
const ROUNDS = 41;
const LETTERBOX = {
  resize: { longest: SIDE },
  pad: { width: SIDE, height: SIDE, value: GREY },
  resampler: 'opencv',
};
/** A third, a half, and a ratio that is not whole. */
const FRAMES = [
  [1920, 1080],
  [1280, 720],
  [1440, 1080],
];

/** It reuses its Mats, paints the bars once, and converts each plane straight into its output. */
function openCvLetterbox(cv, { data, width, height }) {
  const { scaleY, offsetY } = placement({ width, height }, LETTERBOX);
  const rows = Math.round(height * scaleY);
  const [frame, small] = [new cv.Mat(height, width, cv.CV_8UC4), new cv.Mat()];
  const planes = new cv.MatVector();
  const out = new cv.Mat(3 * SIDE, SIDE, cv.CV_32F, new cv.Scalar(GREY / 255));
  const targets = [0, 1, 2].map((c) => out.rowRange(c * SIDE + offsetY, c * SIDE + offsetY + rows));
  return () => {
    frame.data.set(data);
    cv.resize(frame, small, new cv.Size(SIDE, rows), 0, 0, cv.INTER_LINEAR);
    cv.split(small, planes);
    targets.forEach((target, c) => {
      const plane = planes.get(c);
      plane.convertTo(target, cv.CV_32F, 1 / 255);
      plane.delete();
    });
    return out.data32F;
  };
}

async function letterbox(cv, [width, height]) {
  const pixels = { data: noise(width * height * 4), width, height };
  const options = { ...LETTERBOX, out: Tensor.empty([1, 3, SIDE, SIDE]) };
  const runners = {
    ours: () => preprocess(pixels, options).data,
    peer: openCvLetterbox(cv, pixels),
  };
  assertClose('opencv.js', runners.peer(), runners.ours(), 1e-6);
  const times = await race(runners, ROUNDS);
  options.out.dispose();
  return { name: `${width}x${height}`, ...times };
}

async function normalize([width, height]) {
  const image = Tensor.fromBytes(noise(width * height * 4), [height, width, 4], 'uint8');
  const options = { ...IMAGENET, out: Tensor.empty([1, 3, height, width]) };
  const from = noise(options.out.nbytes);
  const to = new Uint8Array(from.length);
  const runners = { ours: () => preprocess(image, options), limit: () => to.set(from) };
  const times = await race(runners, ROUNDS);
  for (const tensor of [image, options.out]) tensor.dispose();
  return { name: `${width}x${height}`, ...times };
}

export async function measure() {
  const { cv } = await loadOpenCv();
  const result = { letterboxes: [], normalizing: [] };
  for (const size of FRAMES) result.letterboxes.push(await letterbox(cv, size));
  for (const size of [[SIDE, SIDE], FRAMES[0]]) result.normalizing.push(await normalize(size));
  return result;
}

export function describe({ letterboxes, normalizing }) {
  return [
    "RGBA bytes in a JS array become a 640x640 float32 letterbox, with `resampler: 'opencv'` and `out` reused. opencv.js reuses its Mats, and paints the grey bars only once. Each result stays in its library's memory.",
    table(
      ['Frame', 'dlpack-wasm', 'opencv.js', 'Our speed'],
      letterboxes.map(({ name, ours, peer }) => [name, ours, peer, ratio(peer, ours)]),
    ),
    "Normalizing alone: an RGBA Tensor becomes float32 NCHW. The limit is a memory copy of the result's size.",
    table(
      ['Image', 'dlpack-wasm', 'The limit', 'Ours / limit'],
      normalizing.map(({ name, ours, limit }) => [name, ours, limit, ratio(ours, limit)]),
    ),
  ].join('\n\n');
}
