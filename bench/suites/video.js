/** From a camera's frame to onnxruntime-web's Tensor, against a page's own canvas loop. */
import * as ort from 'onnxruntime-web';
import { IMAGENET, preprocessFrom } from '../../js/image/index.js';
import { Tensor } from '../../js/index.js';
import { toOnnx } from '../../js/interop/index.js';
import { assertClose, median } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'From a video frame to a model, in ms';
export const engines = ['chromium'];

const [WIDTH, HEIGHT] = [1920, 1080];
const WARM_ROUNDS = 20;
const ROUNDS = 101;
const GREY = 114;

/** `rows` is the height of the picture inside the square. */
const JOBS = [
  {
    name: "640x640 letterbox, `resampler: 'opencv'`",
    side: 640,
    rows: 360,
    options: {
      resize: { longest: 640 },
      pad: { width: 640, height: 640, value: GREY },
      resampler: 'opencv',
    },
  },
  {
    name: "224x224, Pillow's antialiased bilinear",
    side: 224,
    rows: 224,
    options: { resize: { width: 224, height: 224 }, ...IMAGENET },
  },
];

/** Smooth, so that a canvas's filter and ours agree on it. Neither's speed depends on the picture. */
function wavyPlanes() {
  const plane = (width, height, swing, phase) =>
    Array.from({ length: width * height }, (_, i) => {
      const [x, y] = [(i % width) / width, Math.floor(i / width) / height];
      return 128 + swing * Math.sin(9 * x + phase) * Math.cos(5 * y);
    });
  const chroma = (phase) => plane(WIDTH / 2, HEIGHT / 2, 25, phase);
  return Uint8Array.from(plane(WIDTH, HEIGHT, 80, 0).concat(chroma(1), chroma(2)));
}

/** It reuses its canvas and its output, normalizes by table, and paints a letterbox's bars once. */
function canvasLoop({ side, rows, options: { mean = [0, 0, 0], std = [1, 1, 1] } }) {
  const context = new OffscreenCanvas(side, rows).getContext('2d', {
    willReadFrequently: true,
    alpha: false,
  });
  const [reds, greens, blues] = mean.map((_, channel) =>
    Float32Array.from({ length: 256 }, (_, x) => (x / 255 - mean[channel]) / std[channel]),
  );
  const area = side * side;
  const first = (side * (side - rows)) / 2;
  const out = new Float32Array(3 * area).fill(GREY / 255);
  return (frame) => {
    context.drawImage(frame, 0, 0, side, rows);
    const pixels = new Uint32Array(context.getImageData(0, 0, side, rows).data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      out[first + i] = reds[pixel & 255];
      out[first + area + i] = greens[(pixel >> 8) & 255];
      out[first + 2 * area + i] = blues[(pixel >> 16) & 255];
    }
    return new ort.Tensor('float32', out, [1, 3, side, side]);
  };
}

/** Each call gets a frame of its own, made off the clock: a browser converts a frame only once. */
async function runOnFreshFrame(run, planes) {
  const init = { format: 'I420', codedWidth: WIDTH, codedHeight: HEIGHT, timestamp: 0 };
  const frame = new VideoFrame(planes, init);
  const start = performance.now();
  const { data } = await run(frame);
  const time = performance.now() - start;
  frame.close();
  return { data, time };
}

async function measureJob(job, planes) {
  const out = Tensor.empty([1, 3, job.side, job.side]);
  const options = { ...job.options, out };
  const ours = async (frame) => toOnnx(await preprocessFrom(frame, options), ort, { copy: false });
  const canvas = canvasLoop(job);
  const rounds = [];
  for (let round = -WARM_ROUNDS; round < ROUNDS; round++) {
    const results = [await runOnFreshFrame(ours, planes), await runOnFreshFrame(canvas, planes)];
    if (round === -WARM_ROUNDS) assertClose('the canvas', results[1].data, results[0].data, 0.1);
    if (round >= 0) rounds.push(results);
    await new Promise((resolve) => setTimeout(resolve)); // as between a camera's frames
  }
  out.dispose();
  const timeOf = (runner) => median(rounds.map((results) => results[runner].time));
  return { name: job.name, ours: timeOf(0), canvas: timeOf(1) };
}

export async function measure() {
  const planes = wavyPlanes();
  const rows = [];
  for (const job of JOBS) rows.push(await measureJob(job, planes));
  return rows;
}

export function describe(rows) {
  return [
    "A fresh 1920x1080 I420 `VideoFrame` becomes an onnxruntime-web Tensor, through `preprocessFrom` with `out` reused and `toOnnx` with `copy: false`. The peer is a page's own `drawImage` and `getImageData` loop, with `willReadFrequently`, lookup tables and a reused output. **The canvas was measured without a GPU**, and it does not antialias.",
    '',
    table(
      ['Job', 'dlpack-wasm', 'Canvas loop', 'Our speed'],
      rows.map(({ name, ours, canvas }) => [name, ours, canvas, ratio(canvas, ours)]),
    ),
  ].join('\n');
}
