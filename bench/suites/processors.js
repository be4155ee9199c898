/** Four processors beside those of transformers.js and of Python, and at ten times the size. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as transformers from '@huggingface/transformers';
import sharp from 'sharp';
import { CLIP, IMAGENET } from '../../js/image/index.js';
import { scope } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { assertClose, race } from '../measure.js';
import { geometricMean, ratio, table } from '../report.js';

export const title = 'Processors';
export const engines = ['node'];

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** transformers.js has other filters, so its values only come near Python's: a mean, in levels. */
const PEER_LEVELS = 4;

/** Python's defaults, spelled out for transformers.js, with each side `zoom` times as long. */
function configsAt(zoom) {
  const side = (length) => Math.round(length * zoom);
  const square = (length) => ({ height: side(length), width: side(length) });
  const common = ({ mean, std }, resample) => ({
    do_resize: true,
    do_rescale: true,
    do_normalize: true,
    rescale_factor: 1 / 255,
    image_mean: mean,
    image_std: std,
    resample,
  });
  return {
    CLIP: {
      ...common(CLIP, 3),
      size: { shortest_edge: side(224) },
      do_center_crop: true,
      crop_size: square(224),
    },
    Sam: {
      ...common(IMAGENET, 2),
      size: { longest_edge: side(1024) },
      do_pad: true,
      pad_size: square(1024),
    },
    Detr: { ...common(IMAGENET, 2), size: { shortest_edge: side(800), longest_edge: side(1333) } },
    Qwen2VL: {
      ...common(CLIP, 3),
      min_pixels: 3136,
      max_pixels: Math.round(1003520 * zoom ** 2),
      patch_size: 14,
      temporal_patch_size: 2,
      merge_size: 2,
    },
  };
}

async function photoAt(zoom) {
  const [width, height] = [1920, 1080].map((side) => Math.round(side * zoom));
  const photo = sharp(path('../../examples/photos/rocket.jpg')).resize(width, height);
  return { data: await photo.raw().toBuffer(), width, height };
}

function processorOf(name, config, backend) {
  return createProcessor(config, { type: `${name}ImageProcessor`, backend });
}

function runnerOf(name, config, image) {
  const processor = processorOf(name, config);
  return () => scope(() => processor.process(image).pixel_values.data[0]);
}

/** Python's times, once its values have proved to be ours. */
function timePython(python, configs, image) {
  const folder = mkdtempSync(join(tmpdir(), 'dlw-bench-'));
  try {
    const size = [image.width, image.height];
    writeFileSync(join(folder, 'jobs.json'), JSON.stringify({ size, configs }));
    writeFileSync(join(folder, 'image.rgb'), image.data);
    const times = JSON.parse(execFileSync(python, [path('../processors.py'), folder]));
    for (const [name, config] of Object.entries(configs)) {
      for (const backend of ['torchvision', 'pil']) {
        const theirs = new Float32Array(readFileSync(join(folder, `${name}.${backend}`)).buffer);
        scope(() => {
          const ours = processorOf(name, config, backend).process(image).pixel_values;
          assertClose(`Python's ${name} on ${backend}`, theirs, ours.data, 1e-5);
        });
      }
    }
    return times;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The mean distance between two results, in grey levels. Their Detr is a row short of Python's. */
function levelsApart(name, ours, theirs, std) {
  assertClose(`the shape of ${name} in transformers.js`, theirs.dims, ours.shape, 1);
  const shared = ours.slice(...theirs.dims.map((length) => [0, length])).toTypedArray();
  const { data } = theirs;
  const sum = shared.reduce((total, value, i) => total + Math.abs(value - data[i]), 0);
  const levels = (sum / theirs.size) * std * 255;
  if (levels <= PEER_LEVELS) return levels;
  throw new Error(`the ${name} of transformers.js is ${levels} levels from ours`);
}

async function againstPeer(name, config, image) {
  const processor = new transformers[`${name}ImageProcessor`](config);
  const raw = new transformers.RawImage(image.data, image.width, image.height, 3);
  const peer = async () => (await processor(raw)).pixel_values;
  const theirs = await peer();
  const levels = scope(() => {
    const ours = processorOf(name, config).process(image).pixel_values;
    return levelsApart(name, ours, theirs, config.image_std[0]);
  });
  return { levels, ...(await race({ ours: runnerOf(name, config, image), peer }, 9)) };
}

export async function measure({ python }) {
  const zoom = Math.sqrt(10);
  const [configs, largeConfigs] = [configsAt(1), configsAt(zoom)];
  const [image, largeImage] = [await photoAt(1), await photoAt(zoom)];
  const native = timePython(python, configs, image);
  const results = [];
  for (const [name, config] of Object.entries(configs)) {
    const times = await againstPeer(name, config, image);
    const { small, large } = await race(
      {
        small: runnerOf(name, config, image),
        large: runnerOf(name, largeConfigs[name], largeImage),
      },
      5,
    );
    results.push({ name, ...times, python: native[name], growth: large / small / 10 });
  }
  return results;
}

export function describe(results) {
  const speedUp = geometricMean(results.map(({ ours, peer }) => peer / ours));
  const head = ['Class', 'Ours', 'transformers.js', 'Speed-up', 'Its error', 'Python, torchvision'];
  const rows = results.map(({ name, ours, peer, levels, python, growth }) => [
    ...[name, ours, peer, ratio(peer, ours), levels],
    ...[python.torchvision, python.pil, `${growth.toFixed(2)}×`],
  ]);
  return `Milliseconds from a 1920×1080 RGB photo to a model's inputs, at each class's defaults. Our values are within
1e-5 of Python's, which runs natively on one thread. The error of transformers.js is its mean distance from them,
in grey levels. The last column is our time for an element when photo and result have ten times the pixels.

${table([...head, 'Python, Pillow', 'At ten times the size'], rows).trimEnd()}

The geometric mean of the speed-ups is ${ratio(speedUp, 1)}.
`;
}
