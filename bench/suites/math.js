/** Arithmetic, beside a plain copy of its input and beside loops that end with the same result. */
import { scope, Tensor } from '../../js/index.js';
import { add, meanPool, mul, normalize, sum } from '../../js/math/index.js';
import { assertClose, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Arithmetic, in ms';
export const engines = ['chromium', 'node'];

const SIDE = 2048;

/** From -1 to 1. The values repeat after a prime number of them. */
function floats(length, seed) {
  const period = 100_003;
  const values = new Float32Array(length);
  const bytes = noise(period + seed);
  for (let i = 0; i < period && i < length; i++) values[i] = bytes[seed + i] / 128 - 1;
  for (let done = period; done < length; done *= 2) values.copyWithin(done, 0, done);
  return values;
}

function addLoop(a, b, out) {
  for (let i = 0; i < out.length; i += 4) {
    out[i] = a[i] + b[i];
    out[i + 1] = a[i + 1] + b[i + 1];
    out[i + 2] = a[i + 2] + b[i + 2];
    out[i + 3] = a[i + 3] + b[i + 3];
  }
  return out;
}

function scaleColumnsLoop(a, row, out) {
  for (let i = 0; i < out.length;) {
    for (let x = 0; x < SIDE; x += 4, i += 4) {
      out[i] = a[i] * row[x];
      out[i + 1] = a[i + 1] * row[x + 1];
      out[i + 2] = a[i + 2] * row[x + 2];
      out[i + 3] = a[i + 3] * row[x + 3];
    }
  }
  return out;
}

function scaleRowsLoop(a, column, out) {
  for (let y = 0; y < column.length; y++) {
    const factor = column[y];
    for (let i = y * SIDE, end = i + SIDE; i < end; i += 4) {
      out[i] = a[i] * factor;
      out[i + 1] = a[i + 1] * factor;
      out[i + 2] = a[i + 2] * factor;
      out[i + 3] = a[i + 3] * factor;
    }
  }
  return out;
}

function sumColumnsLoop(a) {
  const sums = new Float64Array(SIDE);
  for (let row = 0; row < a.length; row += 4 * SIDE) {
    for (let x = 0, i = row; x < SIDE; x++, i++) {
      sums[x] += a[i] + a[i + SIDE] + (a[i + 2 * SIDE] + a[i + 3 * SIDE]);
    }
  }
  return new Float32Array(sums);
}

function sumRowsLoop(a) {
  const sums = new Float32Array(a.length / SIDE);
  for (let y = 0; y < sums.length; y++) {
    let total = 0;
    for (let i = y * SIDE, end = i + SIDE; i < end; i += 4) {
      total += a[i] + a[i + 1] + (a[i + 2] + a[i + 3]);
    }
    sums[y] = total;
  }
  return sums;
}

/** The jobs on a matrix of `rows` by 2048. Each runner gives a typed array. */
function matrixJobs(rows) {
  const shapes = { a: [rows, SIDE], b: [rows, SIDE], row: [SIDE], column: [rows, 1] };
  const arrays = {};
  const tensors = {};
  Object.entries(shapes).forEach(([key, shape], seed) => {
    arrays[key] = floats(shape[0] * (shape[1] ?? 1), seed);
    tensors[key] = Tensor.from(arrays[key]).view(shape);
  });
  const { a, b, row, column } = tensors;
  const out = Tensor.empty(shapes.a);
  const filled = new Float32Array(rows * SIDE);
  const job = (name, ours, loop) => ({
    name,
    ours,
    peer: 'a tuned loop',
    theirs: loop,
    copy: () => out.copyFrom(a),
  });
  return [
    job(
      '`add` of 4M values, into `out`',
      () => add(a, b, { out }),
      () => addLoop(arrays.a, arrays.b, filled),
    ),
    job(
      '`mul` of 2048×2048 by a row, into `out`',
      () => mul(a, row, { out }),
      () => scaleColumnsLoop(arrays.a, arrays.row, filled),
    ),
    job(
      '`mul` of 2048×2048 by a column, into `out`',
      () => mul(a, column, { out }),
      () => scaleRowsLoop(arrays.a, arrays.column, filled),
    ),
    job(
      '`sum` of 2048×2048 along axis 0',
      () => sum(a, 0),
      () => sumColumnsLoop(arrays.a),
    ),
    job(
      '`sum` of 2048×2048 along axis 1',
      () => sum(a, 1),
      () => sumRowsLoop(arrays.a),
    ),
  ];
}

function poolingJob(sentences, transformers) {
  const shape = [sentences, 256, 384];
  const values = floats(sentences * 256 * 384, 0);
  const flags = BigInt64Array.from({ length: sentences * 256 }, (_, i) =>
    i % 256 < 256 - ((i >> 8) % 32) * 7 ? 1n : 0n,
  );
  const hidden = Tensor.from(values).view(shape);
  const mask = Tensor.from(flags).view(shape.slice(0, 2));
  const spare = Tensor.empty(shape);
  const theirs = [
    new transformers.Tensor('float32', values, shape),
    new transformers.Tensor('int64', flags, shape.slice(0, 2)),
  ];
  return {
    name: '`normalize(meanPool())` of `[32, 256, 384]`',
    ours: () => normalize(meanPool(hidden, mask)),
    peer: 'transformers.js',
    theirs: () => transformers.mean_pooling(...theirs).normalize(2, -1).data,
    copy: () => spare.copyFrom(hidden),
  };
}

/** @param {{modulesUrl?: string}} host In Node it has no URL. */
export async function measure({ modulesUrl }) {
  const name = '@huggingface/transformers';
  const transformers = await import(
    modulesUrl ? `${modulesUrl}/${name}/dist/transformers.js` : name
  );
  const [jobs, largeJobs] = [1, 10].map((scale) => [
    ...matrixJobs(SIDE * scale),
    poolingJob(32 * scale, transformers),
  ]);
  const timed = (job) => () => scope(() => job.ours().data.length);
  const results = [];
  for (const [i, job] of jobs.entries()) {
    const { peer, theirs, copy } = job;
    assertClose(
      peer,
      theirs(),
      scope(() => job.ours().data.slice()),
      1e-5,
    );
    const times = await race({ ours: timed(job), copy, theirs }, 21);
    const large = await race({ ours: timed(largeJobs[i]), copy: largeJobs[i].copy }, 5);
    results.push({ name: job.name, peer, times, large });
  }
  return results;
}

export function describe(results) {
  const speeds = table(
    ['job', 'ours', 'a copy of the input', 'ours / copy', 'peer', 'its time', 'peer / ours'],
    results.map(({ name, peer, times }) => [
      name,
      times.ours,
      times.copy,
      ratio(times.ours, times.copy),
      peer,
      times.theirs,
      ratio(times.theirs, times.ours),
    ]),
  );
  const growth = table(
    [
      'job',
      'at ten times the size',
      'time per element, against the usual size',
      'the same for a copy',
    ],
    results.map(({ name, times, large }) => [
      name,
      large.ours,
      ratio(large.ours / 10, times.ours),
      ratio(large.copy / 10, times.copy),
    ]),
  );
  return `${speeds}\n${growth}`;
}
