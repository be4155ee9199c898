// The parts of a tensor that `read` picks, however the file lays it out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { swapBytes } from '../../js/files/formats/swap.js';
import { encodeNpy, openNpy, openTensors } from '../../js/files/index.js';
import { openAs } from '../../js/files/open.js';
import { memoryStats, Tensor } from '../../js/index.js';
import { coded, range } from '../support/common.js';
import { field, npy, rejectsCleanly, safetensors } from '../support/files.js';
import { noise, seeded } from '../support/random.js';
import { listen, sendRange } from '../support/server.js';

const BYTES = noise('reading', 3e6);
const NUMBERS = new DataView(BYTES.buffer);
const bitsAt = (first, count) => (NUMBERS.getUint16(first >> 3, true) >> (first % 8)) % 2 ** count;

/** A made-up encoding: each block is an amount to add, and four bytes. */
const SUMS = {
  encoding: 'SUMS',
  size: 4,
  nbytes: 5,
  decode(blocks) {
    const bytes = blocks.toBytes();
    const valueAt = (_, i) => bytes[5 * (i >> 2)] + bytes[5 * (i >> 2) + 1 + (i % 4)];
    return Tensor.from(Float32Array.from({ length: 4 * blocks.shape[0] }, valueAt));
  },
};

/** Ways to store elements, each with the value of the element at an offset. */
const STORINGS = [
  { dtype: 'uint8', at: (i) => BYTES[i] },
  { dtype: 'int32', at: (i) => NUMBERS.getInt32(4 * i, true) },
  { dtype: 'int16', at: (i) => NUMBERS.getInt16(2 * i, false), adjust: swapBytes },
  { dtype: 'uint4', at: (i) => bitsAt(4 * i, 4) },
  { dtype: 'uint1', at: (i) => bitsAt(i, 1) },
  {
    dtype: 'float32',
    at: (i) => BYTES[5 * (i >> 2)] + BYTES[5 * (i >> 2) + 1 + (i % 4)],
    blocks: SUMS,
  },
];

/** Opens BYTES as a file of one tensor. It comes in chunks of `chunkBytes`, and `reads` lists its ranges. */
async function openLayout({ shape, strides, offset }, { dtype, adjust, blocks }, traits = {}) {
  const reads = [];
  const { chunkBytes = 1e6 } = traits;
  const source = {
    label: 'the test',
    size: BYTES.length,
    ...traits,
    async read(start, end, sink) {
      reads.push([start, end]);
      for (let at = start; at < end; at += chunkBytes) {
        await sink(BYTES.subarray(at, Math.min(at + chunkBytes, end)));
      }
    },
  };
  const read = async (reader) => {
    const meta = reader.describe('w', shape, dtype, strides, offset);
    return { entries: new Map([['w', { meta, source, start: 0, adjust, blocks }]]), metadata: {} };
  };
  return { file: await openAs([{ read }], new Uint8Array()), reads };
}

/** The offset of each element, in row-major order. */
function offsetsOf({ shape, strides, offset }) {
  return shape.reduce(
    (offsets, size, axis) =>
      offsets.flatMap((at) => range(size).map((i) => at + i * strides[axis])),
    [offset],
  );
}

const valuesOf = (tensor) => [tensor.toArray()].flat(Infinity).map(Number);

function randomLayout({ below, pick, shuffle }, isRowMajor) {
  const shape = range(1 + below(3)).map(() => pick([1, 2, 3, 5, 8]));
  if (isRowMajor) return Tensor.meta([...shape, 4 * (1 + below(3))]);
  const strides = [];
  let step = pick([1, 1, 2]);
  for (const axis of shuffle(range(shape.length))) {
    strides[axis] = pick([step, step, step, step, 0, 1]);
    step = step * shape[axis] + pick([0, 0, 0, 3, 3000]);
  }
  return Tensor.meta([]).asStrided(shape, strides, pick([0, 1, 13]));
}

function randomPick({ below, pick }, layout) {
  const end = (size) => pick([null, below(2 * size + 2) - size - 1]);
  const index = (size) => below(2 * size) - size;
  const [rowCount, ...rest] = layout.shape;
  const slice = layout.shape
    .slice(0, 1 + below(4))
    .map((size) => pick([null, index(size), [end(size), end(size), pick([1, 2, 3, -1, -2])]]));
  const rows = [end(rowCount), end(rowCount)];
  const indices = range(below(6)).map(() => index(rowCount));
  const taken = indices.flatMap((i) => offsetsOf(layout.select(0, i)));
  const of = (view) => [view.shape, offsetsOf(view)];
  return pick([
    [{}, ...of(layout)],
    [{ rows }, ...of(layout.slice(rows))],
    [{ slice }, ...of(layout.slice(...slice))],
    [{ slice }, ...of(layout.slice(...slice))],
    [{ indices }, [indices.length, ...rest], taken],
  ]);
}

test('3,000 random parts of random layouts have the values at their offsets', async () => {
  const random = seeded(1);
  const { pick } = random;
  const { liveStorages } = memoryStats();
  for (let round = 0; round < 3000; round++) {
    const storing = pick(STORINGS);
    const layout = randomLayout(random, storing.blocks);
    const traits = {
      gapBytes: pick([0, 3, 40, 65536]),
      chunkBytes: pick([7, 100, 1e6]),
      ignoresRanges: pick([true, false, false]),
    };
    const [options, shape, offsets] = randomPick(random, layout);
    const dtype = pick([undefined, 'float64']);
    const { file, reads } = await openLayout(layout, storing, traits);
    const tensor = await file.read('w', { ...options, dtype });
    assert.deepEqual(
      [tensor.dtype, tensor.shape, valuesOf(tensor)],
      [dtype ?? storing.dtype, shape, offsets.map(storing.at)],
      `round ${round}`,
    );
    assert.ok(tensor.isContiguous() || !(dtype || Object.keys(options).length));
    assert.ok(reads.every(([start], i) => i === 0 || start > reads[i - 1][1]));
    assert.ok(reads.length <= 1 || !traits.ignoresRanges);
    tensor.dispose();
  }
  assert.ok(memoryStats().liveStorages <= liveStorages);
});

test('parts that take many pieces are right too, in either order', async () => {
  const picks = [
    {},
    {
      slice: [
        [null, null, -1],
        [3, null, 7],
      ],
    },
    { indices: [699, 0, 5, 5, 6] },
  ];
  for (const storing of STORINGS) {
    for (const strides of storing.blocks
      ? [[500, 1]]
      : [
          [500, 1],
          [1, 700],
        ]) {
      const layout = Tensor.meta([700, 500], 'uint8', { strides });
      const { file } = await openLayout(layout, storing, { chunkBytes: 70001 });
      for (const { slice, indices } of picks) {
        const views = indices?.map((i) => layout.slice(i)) ?? [layout.slice(...(slice ?? []))];
        const tensor = await file.read('w', { slice, indices, dtype: 'int32' });
        const expected = Int32Array.from(views.flatMap(offsetsOf), storing.at);
        assert.ok(
          Buffer.from(tensor.toBytes()).equals(Buffer.from(expected.buffer)),
          storing.dtype,
        );
        tensor.dispose();
      }
    }
  }
});

test('very many scattered elements are fetched in wider pieces', async () => {
  const layout = { shape: [1000, 3000], strides: [1, 1000], offset: 0 };
  const { file } = await openLayout(layout, STORINGS[0], { gapBytes: 100 });
  const indices = range(400).map((i) => (i * 37) % 1000);
  const expected = new Uint8Array(12e5).map(
    (_, i) => BYTES[indices[Math.floor(i / 3000)] + 1000 * (i % 3000)],
  );
  assert.ok(Buffer.from((await file.read('w', { indices })).data).equals(expected));
});

test('a tensor that repeats its elements takes the memory of the distinct ones', async () => {
  const { file } = await openLayout(
    { shape: [2 ** 40, 3], strides: [0, 1], offset: 2 },
    STORINGS[0],
  );
  const tensor = await file.read('w');
  assert.deepEqual(
    [tensor.strides, tensor.get(2 ** 39, 1), tensor.readonly],
    [[0, 1], BYTES[3], true],
  );
  const before = memoryStats().liveBytes;
  tensor.dispose();
  assert.ok(memoryStats().liveBytes < before);
});

test('raw gives the bytes of blocks, and is the only way to an unknown encoding', async () => {
  const blocks = { ...SUMS, decode: undefined };
  const { file } = await openLayout({ shape: [3, 8] }, { dtype: 'float32', blocks });
  assert.deepEqual(file.stored('w'), { encoding: 'SUMS', nbytes: 30 });
  const raw = await file.read('w', { raw: true, rows: [1, 3] });
  assert.deepEqual([raw.shape, raw.toTypedArray()], [[2, 10], BYTES.slice(10, 30)]);
  await assert.rejects(file.read('w'), coded('DLW_UNSUPPORTED', /'SUMS'.*raw/));
  await assert.rejects(file.read('w', { raw: true, dtype: 'int8' }), coded('DLW_INVALID'));
  const plain = await openNpy(encodeNpy(Tensor.from([1.5])));
  assert.deepEqual((await plain.read({ raw: true })).toArray(), [1.5]);
});

test('indices are those of take, and are read when the call is made', async () => {
  const file = await openNpy(
    encodeNpy(
      Tensor.from([
        [0, 1],
        [10, 11],
        [20, 21],
      ]),
    ),
  );
  const grid = Tensor.from(
    [
      [2, 0],
      [1, -1],
    ],
    'int64',
  ).transpose();
  const list = [1, -3n];
  const reads = [grid, list, new Uint8Array([2]), Tensor.from(1, 'int8')].map((indices) =>
    file.read({ indices }),
  );
  grid.dispose();
  list[0] = 0;
  assert.deepEqual(
    (await Promise.all(reads)).map((tensor) => tensor.toArray()),
    [
      [
        [
          [20, 21],
          [10, 11],
        ],
        [
          [0, 1],
          [20, 21],
        ],
      ],
      [
        [10, 11],
        [0, 1],
      ],
      [[20, 21]],
      [10, 11],
    ],
  );
  const faults = [
    ['DLW_RANGE', { indices: [3] }, { indices: [-4] }, { slice: [0, 2] }],
    ['DLW_INVALID', { indices: 1 }, { indices: [[0]] }, { indices: [0.5] }, { indices: [true] }],
    ['DLW_INVALID', { indices: Tensor.from([1]) }, { indices: new Float32Array(1) }],
    ['DLW_INVALID', { slice: 0 }, { slice: [[0, 1, 0]] }, { raw: 1 }, { dtype: 'real' }],
    ['DLW_INVALID', { rows: [0, 1], slice: [] }, { slice: [], indices: [] }, { row: 0 }],
    ['DLW_UNSUPPORTED', { dtype: 'uint8x2' }],
    ['DLW_INVALID', { slice: Array(3e5).fill(null) }],
    ['DLW_OVERFLOW', { indices: new Array(2 ** 31) }, { indices: Tensor.meta([2 ** 23], 'int8') }],
  ];
  for (const [code, ...all] of faults) {
    for (const options of all) await rejectsCleanly(() => file.read(options), coded(code));
  }
});

test('a cast needs no room for the uncast tensor', async () => {
  const header = "{'descr': '>f8', 'fortran_order': False, 'shape': (2000000,)}";
  const file = await openNpy(npy(header, new Uint8Array(16e6)));
  const before = memoryStats().liveBytes;
  let most = 0;
  const onProgress = () => (most = Math.max(most, memoryStats().liveBytes - before));
  (await file.read({ dtype: 'float16', onProgress })).dispose();
  assert.ok(most < 5e6, `${most} bytes`);
});

test('close ranges share a request, far ones do not, and progress counts what is fetched', async (t) => {
  const bytes = safetensors({ w: field('U8', [1000, 3000], 0, 3e6) }, BYTES);
  let sizes = [];
  const origin = await listen(t, (request, response) =>
    sizes.push(sendRange(request, response, bytes)),
  );
  const file = await openTensors(origin);
  const wanted = [
    [
      {
        slice: [
          [0, 10],
          [5, 7],
        ],
      },
      [27002],
    ],
    [{ slice: [[0, null, 400]] }, [3000, 3000, 3000]],
    [{ indices: [900, 1, 0, 900] }, [3000, 6000]],
    [{ slice: [[5, 5]] }, []],
  ];
  for (const [options, expected] of wanted) {
    sizes = [];
    const reports = [];
    await file.read('w', { ...options, onProgress: (report) => reports.push(report) });
    const total = expected.reduce((a, b) => a + b, 0);
    assert.deepEqual([sizes.sort(), reports.at(-1)], [expected, { loaded: total, total }]);
    assert.ok(reports.every((report) => report.total === total));
  }
});
