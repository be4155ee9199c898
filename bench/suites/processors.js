/** Processors beside those of transformers.js and of Python, and at ten times the size. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as transformers from '@huggingface/transformers';
import sharp from 'sharp';
import { CLIP, IMAGENET } from '../../js/image/index.js';
import { scope, Tensor } from '../../js/index.js';
import { createProcessor, postProcessMasks } from '../../js/processors/index.js';
import { inRepository, withScratchFolder } from '../disk.js';
import { assertClose, race } from '../measure.js';
import { geometricMean, ratio, table } from '../report.js';

export const title = 'Processors';
export const engines = ['node'];

/** transformers.js has other filters, so its values only come near Python's: a mean, in levels. */
const PEER_LEVELS = 4;
/** Pixels of SAM's masks whose logit is within a rounding error of 0. */
const MASK_TIES = 10;

/** It stretches the photo for Owlv2, where Python pads it, so the two cannot be compared. */
const UNLIKE_PEERS = ['Owlv2'];
const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];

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
    Idefics3: {
      ...common({ mean: [0.5, 0.5, 0.5], std: [0.5, 0.5, 0.5] }, 1),
      size: { longest_edge: 4 * side(364) },
      max_image_size: { longest_edge: side(364) },
    },
    LlavaOnevision: {
      ...common(CLIP, 3),
      size: square(384),
      image_grid_pinpoints: ONE_TO_SIX.flatMap((down) =>
        ONE_TO_SIX.map((across) => [down * side(384), across * side(384)]),
      ),
    },
    Owlv2: { ...common(CLIP, 2), size: square(960), do_pad: true },
  };
}

async function photoAt(zoom) {
  const [width, height] = [1920, 1080].map((side) => Math.round(side * zoom));
  const photo = sharp(inRepository('examples/photos/rocket.jpg')).resize(width, height);
  return { data: await photo.raw().toBuffer(), width, height };
}

function processorOf(name, config, backend) {
  return createProcessor(config, { type: `${name}ImageProcessor`, backend });
}

function runnerOf(name, config, image, backend) {
  const processor = processorOf(name, config, backend);
  return () => scope(() => processor.process(image).pixel_values.data[0]);
}

/** Python's times, once its values have proved to be ours. */
function timePython(python, configs, image) {
  return withScratchFolder((folder) => {
    const size = [image.width, image.height];
    writeFileSync(join(folder, 'jobs.json'), JSON.stringify({ size, configs }));
    writeFileSync(join(folder, 'image.rgb'), image.data);
    const times = JSON.parse(execFileSync(python, [inRepository('bench/processors.py'), folder]));
    for (const [name, config] of Object.entries(configs)) {
      for (const backend of ['torchvision', 'pil']) {
        const theirs = new Float32Array(readFileSync(join(folder, `${name}.${backend}`)).buffer);
        const tolerance = name === 'Owlv2' ? 1e-3 : 1e-5;
        scope(() => {
          const ours = processorOf(name, config, backend).process(image).pixel_values;
          assertClose(`Python's ${name} on ${backend}`, theirs, ours.data, tolerance);
        });
      }
    }
    return times;
  });
}

/** The mean distance between two results, in grey levels. Their Detr is a row short of Python's. */
function levelsApart(name, ours, theirs, std) {
  assertClose(`the shape of ${name} in transformers.js`, theirs.dims, ours.shape, 1);
  const shared = ours.slice(...theirs.dims.map((length) => [0, length])).toTypedArray();
  const { data } = theirs;
  const sum = shared.reduce((total, value, i) => total + Math.abs(value - data[i]), 0);
  const levels = (sum / theirs.size) * std * 255;
  if (levels <= PEER_LEVELS || UNLIKE_PEERS.includes(name)) return levels;
  throw new Error(`the ${name} of transformers.js is ${levels} levels from ours`);
}

/**
 * The LlavaOnevision of transformers.js gives the overview alone. This makes Python's tiles from its
 * own parts, for a photo that fills its canvas's width.
 */
async function tileLikeOnevision(processor, raw, side) {
  const height = Math.ceil(raw.height / side) * side;
  const margin = (height - raw.height) / 2;
  const canvas = await raw.pad([0, 0, margin, margin]);
  const tiles = [raw];
  for (let top = 0; top < height; top += side) {
    for (let left = 0; left < raw.width; left += side) {
      tiles.push(await canvas.crop([left, top, left + side - 1, top + side - 1]));
    }
  }
  return (await processor(tiles)).pixel_values.unsqueeze_(0);
}

async function againstPeer(name, config, image) {
  const processor = new transformers[`${name}ImageProcessor`](config);
  const raw = new transformers.RawImage(image.data, image.width, image.height, 3);
  const peer = async () =>
    name === 'LlavaOnevision'
      ? tileLikeOnevision(processor, raw, config.size.width)
      : (await processor(raw)).pixel_values;
  const theirs = await peer();
  const levels = scope(() => {
    const ours = processorOf(name, config).process(image).pixel_values;
    return levelsApart(name, ours, theirs, config.image_std[0]);
  });
  const runners = {
    ours: runnerOf(name, config, image, 'torchvision'),
    oursPil: runnerOf(name, config, image, 'pil'),
    peer,
  };
  return { levels, ...(await race(runners, 7)) };
}

/** Three masks of SAM's size, as logits: discs, with a ripple on their edges. */
function samLogits() {
  return Float32Array.from({ length: 3 * 256 * 256 }, (_, i) => {
    const [x, y, mask] = [i % 256, (i >> 8) % 256, i >> 16];
    return (20 + 25 * mask - Math.hypot(x - 120, y - 70)) / 4 + Math.sin(x / 3) * Math.cos(y / 5);
  });
}

/** From the model's Float32Array to a byte for each pixel of the photo, in a JavaScript array. */
async function masksAgainstPeer(config, { width, height }) {
  const [logits, shape] = [samLogits(), [1, 1, 3, 256, 256]];
  const [processor, theirs] = [
    processorOf('Sam', config),
    new transformers.SamImageProcessor(config),
  ];
  const { scaleX, scaleY } = processor.placement({ width, height });
  const reshaped = [height * scaleY, width * scaleX].map(Math.round);
  const ours = () =>
    scope(() => {
      const outputs = { pred_masks: Tensor.from(logits).view(shape) };
      return postProcessMasks(processor, outputs, { sizes: [{ width, height }] })[0].toTypedArray();
    });
  const peer = async () => {
    const masks = new transformers.Tensor('float32', logits, shape);
    return (await theirs.post_process_masks(masks, [[height, width]], [reshaped]))[0].data;
  };
  const [ourMasks, theirMasks] = [ours(), await peer()];
  const differing = ourMasks.reduce((sum, flag, i) => sum + Number(flag !== theirMasks[i]), 0);
  if (differing > MASK_TIES) throw new Error(`${differing} pixels of SAM's masks differ`);
  return race({ ours, peer }, 9);
}

export async function measure({ python }) {
  const zoom = Math.sqrt(10);
  const [configs, largeConfigs] = [configsAt(1), configsAt(zoom)];
  const [image, largeImage] = [await photoAt(1), await photoAt(zoom)];
  const native = await timePython(python, configs, image);
  const results = [];
  for (const [name, config] of Object.entries(configs)) {
    const times = await againstPeer(name, config, image);
    const { small, large } = await race(
      {
        small: runnerOf(name, config, image),
        large: runnerOf(name, largeConfigs[name], largeImage),
      },
      3,
    );
    results.push({ name, ...times, python: native[name], growth: large / small / 10 });
  }
  return { classes: results, masks: await masksAgainstPeer(configs.Sam, image) };
}

export function describe({ classes: results, masks }) {
  const speedUp = geometricMean(results.map(({ ours, peer }) => peer / ours));
  const head = ['Class', 'Ours', 'transformers.js', 'Speed-up', 'Its error', 'Python'];
  const rows = results.map(({ name, ours, oursPil, peer, levels, python, growth }) => [
    ...[name, ours, peer, ratio(peer, ours), levels],
    ...[python.torchvision, oursPil, python.pil, `${growth.toFixed(2)}×`],
  ]);
  const maskRow = ["SAM's masks to 1080p", masks.ours, masks.peer, ratio(masks.peer, masks.ours)];
  return `Milliseconds from a 1920×1080 RGB photo to a model's inputs, at each class's defaults, on the
backend \`'torchvision'\` unless a column says \`'pil'\`. Our values are within
1e-5 of Python's (1e-3 for Owlv2), which runs natively on one thread. The error of transformers.js is its mean distance
from them, in grey levels. It stretches the photo for Owlv2, with no padding or blur. It has no tiles for LlavaOnevision,
so the benchmark cuts them with its \`pad\` and \`crop\`. The last column is our time for an element when photo and result
have ten times the pixels.

${table([...head, "Ours, `'pil'`", "Python, `'pil'`", 'At ten times the size'], rows).trimEnd()}

The geometric mean of the speed-ups is ${ratio(speedUp, 1)}.

Milliseconds from SAM's three 256×256 maps of logits, in a \`Float32Array\`, to the same masks at the photo's size, in a
\`Uint8Array\`. transformers.js resizes them with the native onnxruntime.

${table(['Answer', 'Ours', 'transformers.js', 'Speed-up'], [maskRow])}`;
}
