/** From a model's output to an answer. Every runner ends with an array of the results in hand. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as transformers from '@huggingface/transformers';
import { encodeNpy } from '../../js/files/index.js';
import { scope, Tensor } from '../../js/index.js';
import { interpolate, nms, segment, topk } from '../../js/postprocess/index.js';
import { inRepository, withScratchFolder } from '../disk.js';
import { assertClose, noise, race } from '../measure.js';
import { nmsLoop, topkLoop } from '../postprocess-loops.js';
import { ratio, table } from '../report.js';

export const title = 'Post-processing, in ms';
export const engines = ['node'];

const NMS_OPTIONS = { format: 'cxcywh', scoreThreshold: 0.25, iouThreshold: 0.45 };

/** From 0 to 1, with hardly any two alike. */
function uniform(length) {
  return Float32Array.from(new Uint32Array(noise(4 * length).buffer), (word) => word / 2 ** 32);
}

/** As YOLO gives: low scores, but for 12 boxes around each of a few objects. */
function yoloOutput(count) {
  const data = uniform(84 * count);
  const random = data.slice(0, count);
  data.forEach((value, i) => (data[i] = value * (i < 4 * count ? 640 : 0.01)));
  for (let first = 0; first + 12 <= count; first += 420) {
    const label = Math.floor(random[first] * 80);
    for (let i = first + 11; i >= first; i--) {
      for (let row = 0; row < 4; row++) {
        data[row * count + i] = data[row * count + first] + random[i] * 9;
      }
      data[(4 + label) * count + i] = 0.3 + random[i] * 0.6;
    }
  }
  return data;
}

const theirs = (data, shape) => new transformers.Tensor('float32', data, shape);
const indicesOf = (kept) => kept.map(({ index }) => index);

/** Each makes a job `scale` times its usual size. `ours` starts from a Tensor. */
const JOBS = {
  segment(scale) {
    const shape = [1, 150, 128 * scale, 128];
    const data = uniform(150 * 128 * 128 * scale);
    const size = { width: 512, height: 512 * scale };
    const processor = new transformers.SegformerImageProcessor({});
    return {
      name: '`segment`, 150×128×128 to 512×512',
      shape,
      data,
      ours: (logits) => segment(logits, size).data,
      peers: {
        'transformers.js': () =>
          processor.post_process_semantic_segmentation({ logits: theirs(data, shape) }, [
            [size.height, size.width],
          ])[0].segmentation.data,
      },
      // Where two classes all but tie, the order of the roundings picks the winner.
      compare: (name, actual, expected) =>
        assertClose(name, [expected.filter((label, i) => label !== actual[i]).length], [0], 5),
    };
  },
  interpolate(scale) {
    const shape = [1, 1, 518 * scale, 518];
    const data = uniform(518 * 518 * scale);
    const size = [1080 * scale, 1920];
    return {
      name: '`interpolate`, 518×518 to 1920×1080',
      shape,
      data,
      ours: (depth) => interpolate(depth, { width: size[1], height: size[0] }).data,
      peers: {
        'transformers.js': () => transformers.interpolate(theirs(data, shape.slice(1)), size).data,
        'transformers.js, `interpolate_4d`': async () =>
          (await transformers.interpolate_4d(theirs(data, shape), { size })).data,
      },
      compare: (name, actual, expected) => assertClose(name, actual, expected, 2e-4),
    };
  },
  nms(scale) {
    const count = 8400 * scale;
    const data = yoloOutput(count);
    return {
      name: '`nms`, a transposed `[84, 8400]`',
      shape: [84, count],
      data,
      ours(output) {
        const rows = output.transpose();
        return indicesOf(nms(rows.slice(null, [0, 4]), rows.slice(null, [4, 84]), NMS_OPTIONS));
      },
      peers: { 'a tuned loop': () => indicesOf(nmsLoop(data, count, NMS_OPTIONS)) },
    };
  },
  topk(scale) {
    const data = uniform(150_000 * scale);
    return {
      name: '`topk`, 50 of 150,000',
      shape: [data.length],
      data,
      ours: (logits) => topk(logits, 50).indices.data,
      peers: {
        'a tuned loop': () => topkLoop(data, 50).indices,
        'transformers.js': async () =>
          (await transformers.topk(theirs(data, [data.length]), 50))[1].data,
      },
    };
  },
};

function prepare(key, scale) {
  const job = { compare: assertClose, ...JOBS[key](scale) };
  const tensor = Tensor.from(job.data).view(job.shape);
  return { ...job, tensor, result: () => scope(() => job.ours(tensor).slice()) };
}

/** PyTorch's times, once its results are found to be ours. */
function timePython(python, jobs) {
  return withScratchFolder((folder) => {
    const script = inRepository('bench/postprocess.py');
    for (const [key, job] of jobs) writeFileSync(join(folder, `${key}.npy`), encodeNpy(job.tensor));
    const times = JSON.parse(execFileSync(python, [script, folder]));
    for (const [key, job] of jobs) {
      const bytes = new Uint8Array(readFileSync(join(folder, `${key}.out`)));
      job.compare(`PyTorch's ${key}`, new Float32Array(bytes.buffer), job.result());
    }
    return times;
  });
}

export async function measure(host) {
  const jobs = Object.keys(JOBS).map((key) => [key, prepare(key, 1)]);
  const python = await timePython(host.python, jobs);
  const results = [];
  for (const [key, { name, data, shape, ours, tensor, result, peers, compare }] of jobs) {
    for (const [peer, call] of Object.entries(peers)) compare(peer, await call(), result());
    const large = prepare(key, 10);
    const rounds = key === 'segment' ? 5 : 21;
    const times = await race(
      {
        ours: () => scope(() => ours(tensor).length),
        copying: () => scope(() => ours(Tensor.from(data).view(shape)).length),
        large: () => scope(() => large.ours(large.tensor).length),
        ...peers,
      },
      rounds,
    );
    large.tensor.dispose();
    results.push({ name, times, peers: Object.keys(peers), python: python[key] });
  }
  return results;
}

export function describe(results) {
  const speeds = table(
    ['job', 'ours', 'with the copy in', 'peer', 'its time', 'peer / ours', 'PyTorch'],
    results.flatMap(({ name, times, peers, python }) =>
      peers.map((peer) => [
        name,
        times.ours,
        times.copying,
        peer,
        times[peer],
        ratio(times[peer], times.ours),
        python,
      ]),
    ),
  );
  const growth = table(
    ['job', 'at ten times the size', 'time per element, against the usual size'],
    results.map(({ name, times }) => [name, times.large, ratio(times.large / 10, times.ours)]),
  );
  return `${speeds}\n${growth}`;
}
