// matmul and search, against PyTorch, SciPy and exact arithmetic.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { matmul, search } from '../../js/math/index.js';
import { cases, range, refuses, ROOT, runAlone } from '../support/common.js';
import { noise } from '../support/random.js';

const named = (wanted) => cases('products').filter(({ name }) => name === wanted);
const RANGES = { bool: [0, 2], uint1: [0, 2], int4: [-8, 16], uint8: [0, 256] };

/** Each gives room for a tensor of `shape`. */
const LAYOUTS = {
  plain: (shape, dtype) => Tensor.zeros(shape, dtype),
  transposed: (shape, dtype) => Tensor.zeros(shape.toReversed(), dtype).transpose(),
  flipped: (shape, dtype) => Tensor.zeros(shape, dtype).flip(0),
  spaced: (shape, dtype) => Tensor.zeros([...shape, 2], dtype).select(-1, 1),
  shifted: (shape, dtype) =>
    Tensor.zeros(shape.with(-1, shape.at(-1) + 8), dtype).slice(...shape.slice(1).fill(null), [
      8,
      null,
    ]),
};

function operand({ dtype, shape, seed, layout = 'plain' }) {
  const [low, count] = RANGES[dtype] ?? [-128, 256];
  const divisor = dtype.includes('float') ? 16 : 1;
  const bytes = noise(seed, Tensor.meta(shape).numel());
  const values = new Float64Array(bytes).map((byte) => ((byte % count) + low) / divisor);
  return LAYOUTS[layout](shape, dtype).copyFrom(Tensor.from(values, { shape }));
}

const valuesOf = (tensor) => tensor.toTypedArray({ dtype: 'float64' });

function assertNear(actual, expected, margin, label) {
  assert.ok(Math.abs(actual - expected) <= margin, `${label}: ${actual} is not ${expected}`);
}

test("matmul has PyTorch's shapes and values, for every dtype and layout", () => {
  for (const { operands, dtype, shape, samples } of named('matmul')) {
    scope(() => {
      const result = matmul(...operands.map(operand));
      const label = JSON.stringify(operands);
      assert.deepEqual([result.dtype, result.shape], [dtype, shape], label);
      const tolerance = { int32: 0, float32: 1e-5, float64: 1e-12 }[dtype];
      for (const [i, value, magnitude] of samples) {
        assertNear(result.data[i], value, tolerance * magnitude, label);
      }
    });
  }
});

test('every element of a product is exact, across the edges of all blocks', () => {
  const sizes = [
    [65, 257, 131],
    [5, 20, 1700],
    [3, 8193, 9],
    [33, 4097, 1],
    [1, 4100, 35],
  ];
  for (const [seed, [m, k, n]] of sizes.entries()) {
    for (const [dtype, layout] of [
      ['int8', 'plain'],
      ['float64', 'plain'],
      ['int4', 'transposed'],
      ['float16', 'transposed'],
    ]) {
      scope(() => {
        const a = operand({ dtype, shape: [m, k], seed });
        // Small factors keep the sums of float32 exact.
        const b = operand({
          dtype: dtype === 'float16' ? 'bool' : dtype,
          shape: [k, n],
          seed: -seed,
          layout,
        });
        const [x, y] = [a, b.transpose()].map(valuesOf);
        const expected = new Float64Array(m * n).map((_, at) => {
          let sum = 0;
          for (let i = 0; i < k; i++) sum += x[Math.floor(at / n) * k + i] * y[(at % n) * k + i];
          return sum;
        });
        assert.deepEqual(valuesOf(matmul(a, b)), expected, `${dtype} ${[m, k, n]}`);
      });
    }
  }
});

test('very long sums keep their accuracy, and those of integers wrap', () => {
  const repeated = (value, shape, dtype) => Tensor.full([], value, dtype).broadcastTo(shape);
  const length = 2 ** 22;
  const expected = length * Math.fround(0.1) ** 2;
  const row = repeated(0.1, [length]);
  assertNear(matmul(row, row).get(), expected, 1e-5 * expected, 'vectors');
  assertNear(
    matmul(repeated(0.1, [2, length]), repeated(0.1, [length, 2])).get(1, 1),
    expected,
    1e-5 * expected,
    'matrices',
  );
  assertNear(
    search(row, repeated(0.1, [1, length])).scores.get(0),
    expected,
    1e-5 * expected,
    'search',
  );
  for (const n of [1, 2]) {
    const product = matmul(repeated(255, [n, 40000], 'uint8'), repeated(255, [40000, n], 'uint8'));
    assert.equal(product.get(0, 0), (255 * 255 * 40000) | 0);
  }
});

test('NaN and infinities spread through a product, and only where they belong', () => {
  const a = Tensor.from([
    [1, Infinity, 0],
    [1, 2, 3],
    [NaN, 0, 0],
  ]);
  const b = Tensor.from([
    [1, 1],
    [0, -1],
    [1, 1],
  ]);
  assert.deepEqual(matmul(a, b).toArray(), [
    [NaN, -Infinity],
    [4, 2],
    [NaN, NaN],
  ]);
  const halves = Tensor.from(
    [Infinity, NaN, 2 ** -24].map((value) => [value, ...range(8).fill(0)]),
    'float16',
  );
  assert.deepEqual(matmul(halves, Tensor.full([9], 2)).toArray(), [Infinity, NaN, 2 ** -23]);
});

test('every float16 keeps its value in a product, among ordinary neighbours', () => {
  scope(() => {
    const halves = Tensor.fromBytes(Uint16Array.from(range(65536)), [65536], 'float16');
    const expected = halves.toArray().map((value) => value + 0);
    for (const column of [0, 3, 15]) {
      const rows = Tensor.full([65536, 16], 1, 'float16');
      rows.slice(null, column).copyFrom(halves);
      const picker = Tensor.zeros([16]);
      picker.slice(column).fill(1);
      assert.deepEqual(matmul(rows, picker).toArray(), expected);
    }
  });
});

test("search finds SciPy's neighbours, for every metric, dtype and layout", () => {
  for (const { operands, mask, options, shape, lastIndices, lastScores } of named('search')) {
    scope(() => {
      const { scores, indices } = search(...operands.map(operand), {
        ...options,
        mask: mask ? operand(mask) : undefined,
      });
      const label = JSON.stringify([operands, options]);
      assert.deepEqual(
        [scores.dtype, scores.shape, indices.dtype, indices.shape],
        ['float32', shape, 'int32', shape],
        label,
      );
      const first = scores.numel() - lastIndices.length;
      assert.deepEqual([...indices.data.subarray(first)], lastIndices, label);
      lastScores.forEach((score, i) =>
        assertNear(scores.data[first + i], score, 1e-6 * Math.abs(score), label),
      );
    });
  }
});

test('each query of a batch gets what it gets alone', () => {
  for (const dtype of ['float32', 'float16', 'int8']) {
    scope(() => {
      const vectors = operand({ dtype, shape: [700, 301], seed: 1 });
      for (const metric of ['dot', 'cosine', 'l2']) {
        const { indices } = search(vectors.slice([0, 70]), vectors, { metric, k: 4 });
        const alone = range(70).map((i) =>
          search(vectors.slice(i), vectors, { metric, k: 4 }).indices.toArray(),
        );
        assert.deepEqual(indices.toArray(), alone, `${dtype}, ${metric}`);
      }
    });
  }
});

test('equal scores go by index, and NaN comes last', () => {
  const vectors = Tensor.from([[NaN], [1], [-Infinity], [1], [NaN], [3]]);
  const query = Tensor.from([1]);
  const { scores, indices } = search(query, vectors, { k: Infinity });
  assert.deepEqual(
    [indices.toArray(), scores.toArray()],
    [
      [5, 1, 3, 2, 0, 4],
      [3, 1, 1, -Infinity, NaN, NaN],
    ],
  );
  assert.deepEqual(search(query, vectors, { metric: 'l2' }).indices.toArray(), [1, 3, 5, 2, 0, 4]);
});

test('distances and cosines hold for close, tiny and huge vectors', () => {
  const along = (x, y, dtype) => Tensor.from([[x, y, ...range(14).fill(0)]], dtype);
  const score = (a, b, metric) => search(a, b, { metric }).scores.get(0, 0);
  for (const unit of [2 ** -100, 1, 2 ** 100]) {
    assert.equal(score(along(0, 0), along(3 * unit, 4 * unit), 'l2'), 5 * unit);
    assert.equal(score(along(unit, 0), along(3 * unit, 4 * unit), 'cosine'), Math.fround(0.6));
    assert.equal(score(along(unit, 0), along(0, 0), 'cosine'), 0);
  }
  assert.equal(score(along(4096, 4096), along(4096, 4096 + 2 ** -10), 'l2'), 2 ** -10);
  assert.equal(score(along(2 ** 30, 0, 'int32'), along(2 ** 30 + 1, 0, 'int32'), 'l2'), 1);
});

test('search makes no copy of its vectors, and no table of scores', () => {
  runAlone(async ({ memoryStats, Tensor }, assert) => {
    const { search } = await import('dlpack-wasm/math');
    const vectors = Tensor.zeros([200000, 64], 'int4');
    const before = memoryStats().heapBytes;
    assert.deepEqual(search(Tensor.zeros([70, 64]), vectors).indices.shape, [70, 10]);
    assert.ok(memoryStats().heapBytes - before < 2 ** 21);
  });
});

test('bad operands and options are named, and nothing is leaked', () => {
  const [row, table] = [Tensor.zeros([3]), Tensor.zeros([5, 3])];
  const [flags, complex, scalar] = [
    Tensor.zeros([4], 'bool'),
    Tensor.zeros([3], 'complex64'),
    Tensor.zeros([]),
  ];
  const vast = row.broadcastTo([2 ** 31, 3]);
  const before = memoryStats().liveStorages;
  refuses('DLW_INVALID', () => matmul(table, table), /\[5, 3\] by \[5, 3\]/);
  refuses(
    'DLW_INVALID',
    () => matmul(row.broadcastTo([2, 3, 3]), row.broadcastTo([4, 3, 3])),
    /batches/,
  );
  refuses('DLW_INVALID', () => matmul(row, scalar), /scalar/);
  refuses('DLW_INVALID', () => matmul(row, 2), /second argument/);
  refuses('DLW_UNSUPPORTED', () => matmul(row, complex));
  refuses('DLW_NO_DATA', () => matmul(row, Tensor.meta([3])));
  refuses('DLW_NO_MEMORY', () => matmul(vast, table.transpose()));
  refuses('DLW_INVALID', () => search(row, table.transpose()), /\[3\] and \[3, 5\]/);
  refuses('DLW_INVALID', () => search(row, row), /\[N, D\]/);
  refuses('DLW_INVALID', () => search(row, table, { metric: 'hamming' }), /uint1.*float32/);
  refuses('DLW_INVALID', () => search(row, table, { metric: 'euclid' }), /l2/);
  refuses('DLW_INVALID', () => search(row, table, { k: -1 }), /-1/);
  refuses('DLW_INVALID', () => search(row, table, { mask: flags }), /\[5\], not bool\[4\]/);
  refuses('DLW_INVALID', () => search(row, table, { mask: table.select(1, 0) }), /float32/);
  refuses('DLW_INVALID', () => search(row, table, { topK: 1 }), /unknown key/);
  refuses('DLW_UNSUPPORTED', () => search(complex, table));
  refuses('DLW_OVERFLOW', () => search(row, vast));
  refuses('DLW_NO_MEMORY', () => search(row, vast.slice([0, 2 ** 28]), { k: Infinity }));
  assert.equal(memoryStats().liveStorages, before);
});

test("the results that the recipes for embeddings and the next token must give are Python's", () => {
  const read = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
  const page = read('embeddings.md') + /^tokens; .+$/m.exec(read('tokens.md'))[0];
  const stated = Array.from(page.matchAll(/; \/\/ => (.+)$/gm), ([, value]) =>
    JSON.parse(value.replaceAll("'", '"')),
  );
  assert.deepEqual(stated, cases('embeddings'));
});
