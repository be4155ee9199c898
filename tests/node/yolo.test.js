// What decodeYolo does beyond Ultralytics' recorded results: odd values, errors and memory.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { decodeYolo, interpolate, threshold } from '../../js/postprocess/index.js';
import { range, refuses } from '../support/common.js';
import { seeded } from '../support/random.js';

const square = (side) => ({ width: side, height: side });
const SIZES = { input: square(640), source: square(640) };
const END_TO_END = { ...SIZES, head: 'end-to-end' };
const zeros = (...shape) => Tensor.zeros([1]).broadcastTo(shape);
const v8 = (rows) => Tensor.from([rows]).transpose(1, 2);
const indicesOf = (objects) => objects.map(({ index }) => index);

test('an object has only the fields that were asked for', () => {
  const sizes = { input: square(64), source: { width: 128, height: 64 } };
  const plain = { box: [16, 24, 24, 32], score: 0.5, label: 1, index: 0 };
  const row = [10, 30, 4, 4, 0.25, 0.5];
  assert.deepEqual(decodeYolo(v8([row]), sizes), [plain]);
  assert.deepEqual(decodeYolo(v8([[...row, 70, 20, 0.125]]), { ...sizes, keypoints: [1, 3] }), [
    { ...plain, keypoints: [[128, 8, 0.125]] },
  ]);
  const corners = [[16, 24], [24, 24], [24, 32], [16, 32]]; // prettier-ignore
  assert.deepEqual(decodeYolo(v8([[...row, 0]]), { ...sizes, rotated: true }), [
    { ...plain, rotated: [20, 28, 8, 8, 0], corners },
  ]);
});

test('an output of no boxes, or a limit of 0, gives no objects', () => {
  const prototypes = zeros(1, 32, 160, 160);
  assert.deepEqual(decodeYolo(Tensor.zeros([1, 116, 0]), { ...SIZES, prototypes }), []);
  assert.deepEqual(decodeYolo(Tensor.zeros([1, 0, 85]), { ...SIZES, head: 'v5' }), []);
  assert.deepEqual(decodeYolo(Tensor.zeros([1, 0, 6]), END_TO_END), []);
  assert.deepEqual(decodeYolo(v8([[5, 5, 2, 2, 1, 0]]), { ...SIZES, rotated: true, limit: 0 }), []);
});

test('a score must be above the threshold as float32, and equal ones go by index', () => {
  const output = v8([0.3, 0.5, 0.5].map((score, i) => [10 * i, 5, 2, 2, score]));
  assert.deepEqual(indicesOf(decodeYolo(output, { ...SIZES, scoreThreshold: 0.3 })), [1, 2]);
});

test('a turned box that was dropped still suppresses, and a straight one does not', () => {
  const rows = [0.9, 0.8, 0.7].map((score, i) => [100 + 10 * i, 100, 100, 100, score]);
  const options = { ...SIZES, iouThreshold: 0.8 };
  assert.deepEqual(indicesOf(decodeYolo(v8(rows), options)), [0, 2]);
  const turned = v8(rows.map((row) => [...row, 0]));
  assert.deepEqual(indicesOf(decodeYolo(turned, { ...options, rotated: true })), [0]);
});

test('corners run clockwise from the top left at any angle', () => {
  for (const turn of range(101)) {
    const angle = Math.fround((turn - 50) * 0.27);
    const [{ rotated, corners }] = decodeYolo(v8([[300, 200, 80, 20, 1, angle]]), {
      ...SIZES,
      rotated: true,
    });
    assert.deepEqual(rotated, [300, 200, 80, 20, angle]);
    const [[x0, y0], [x1, y1], [x2, y2]] = corners;
    assert.ok(x1 - x0 >= Math.abs(y1 - y0) && y2 - y1 >= Math.abs(x2 - x1));
    for (const [x, y] of corners) {
      const along = (x - 300) * Math.cos(angle) + (y - 200) * Math.sin(angle);
      const across = (y - 200) * Math.cos(angle) - (x - 300) * Math.sin(angle);
      assert.ok(Math.hypot(Math.abs(along) - 40, Math.abs(across) - 10) < 1e-10);
    }
  }
});

test('NaN drops a box as its score, stays as a position, and leaves a mask empty', () => {
  const rows = [
    [0, 0, 8, 8, NaN, 0, 1],
    [NaN, 0, 8, 8, 0.75, 0, 1],
    [-Infinity, 2, Infinity, 3, Infinity, 0, 1],
    [0, 0, 2, 1, 0.5, 0, NaN],
    [0, 0, 2, 1, -Infinity, 0, 1],
    [3, 3, 1, 1, 0.375, 0, 1],
  ];
  const prototypes = Tensor.full([1, 1, 2, 2], 1);
  const options = { head: 'end-to-end', input: square(4), source: square(4), prototypes };
  const objects = decodeYolo(Tensor.from([rows]), options);
  assert.deepEqual(
    objects.map(({ box, mask }) => [box, mask.values.shape, [...mask.values.data]]),
    [
      [[0, 2, 4, 3], [1, 4], [1, 1, 1, 1]],
      [[NaN, 0, 4, 4], [4, 0], []],
      [[0, 0, 2, 1], [1, 2], [0, 0]],
      [[3, 3, 1, 1], [0, 0], []],
    ],
  ); // prettier-ignore
  const pose = v8([[5, 5, 2, 2, 1, NaN, Infinity, NaN]]);
  assert.deepEqual(decodeYolo(pose, { ...SIZES, keypoints: [1, 3] })[0].keypoints, [
    [NaN, 640, NaN],
  ]);
  const turned = v8([NaN, Infinity, 0, 0].map((angle) => [5, 5, 2, 2, 1, angle]));
  assert.deepEqual(indicesOf(decodeYolo(turned, { ...SIZES, rotated: true })), [0, 1, 2]);
});

test('a mask is that of the whole resized map, also around NaN, infinities and zeros', () => {
  const { below, pick } = seeded(5);
  const odd = [NaN, Infinity, -Infinity, 0, 1e-45, 3e38];
  for (let round = 0; round < 150; round++) {
    scope(() => {
      const [cells, side] = [1 + below(30), 1 + below(90)];
      const base = pick([-3, 0, 3]);
      const values = range(cells * cells).map(() => (below(40) ? base + below(5) - 2 : pick(odd)));
      const prototypes = Tensor.from(values).view([1, 1, cells, cells]);
      const [xs, ys] = range(2).map(() => [below(side), below(side) + 1].sort((a, b) => a - b));
      const output = Tensor.from([[[xs[0], ys[0], xs[1], ys[1], 1, 0, 1]]]);
      const sizes = { input: square(side), source: square(side) };
      const [{ mask }] = decodeYolo(output, { ...sizes, head: 'end-to-end', prototypes });
      const whole = threshold(interpolate(prototypes, square(side)), 0, 'uint8');
      assert.deepEqual(mask.values.toArray(), whole.slice(0, 0, ys, xs).toArray(), `${round}`);
    });
  }
});

test('a photo that is thinner than a cell of the prototypes gets the middle one', () => {
  const prototypes = Tensor.from([[[[-1], [-1], [1], [-1]]]]).broadcastTo([1, 1, 4, 4]);
  const options = { input: square(16), source: { width: 500, height: 1 }, prototypes };
  const [{ mask }] = decodeYolo(v8([[8, 8, 16, 16, 1, 1]]), options);
  assert.deepEqual(mask.values.toArray(), [Array(500).fill(1)]);
});

test('a shape that does not fit says what was expected, and which head would fit', () => {
  const prototypes = zeros(1, 32, 160, 160);
  const misfits = [
    [[1, 300, 6], {}, '[1, 4 + C, N]', "head 'end-to-end' would fit"],
    [[1, 300, 38], { prototypes }, '[1, 4 + C + 32, N]', "head 'end-to-end' would fit"],
    [[1, 300, 57], { keypoints: [17, 3] }, '[1, 4 + C + 51, N]', "head 'end-to-end' would fit"],
    [[1, 25200, 85], {}, '[1, 4 + C, N]', "head 'v5' would fit"],
    [[1, 25200, 6], {}, '[1, 4 + C, N]', "head 'v5' would fit"],
    [[1, 8400, 84], {}, '[1, 4 + C, N]', "head 'v5' would fit, or 'v8' after transpose(1, 2)"],
    [[1, 84, 8400], { head: 'v5' }, '[1, N, 5 + C]', "head 'v8' would fit"],
    [[1, 84, 8400], { head: 'end-to-end' }, '[1, N, 6]', "head 'v8' would fit"],
    [[1, 25200, 85], { head: 'end-to-end' }, '[1, N, 6]', "head 'v5' would fit"],
    ...[38, 57].map((values) => [
      [1, 300, values],
      { head: 'end-to-end' },
      '[1, N, 6]',
      "head 'end-to-end' with prototypes or keypoints would fit, or else 'v5'",
    ]),
    [[1, 300, 6], { head: 'end-to-end', prototypes }, '[1, N, 6 + 32]', 'no head fits'],
    [[1, 36, 8400], { prototypes }, '[1, 4 + C + 32, N]', 'no head fits'],
    [[1, 55, 8400], { keypoints: [17, 3] }, '[1, 4 + C + 51, N]', 'no head fits'],
    [[1, 5, 8400], { rotated: true }, '[1, 4 + C + 1, N]', 'no head fits'],
    [[1, 4, 8400], {}, '[1, 4 + C, N]', 'no head fits'],
    [[84, 8400], {}, '[1, 4 + C, N]', 'no head fits'],
    [[2, 84, 8400], {}, '[1, 4 + C, N]', 'no head fits a batch, so slice it'],
  ];
  for (const [shape, options, expected, advice] of misfits) {
    assert.throws(
      () => decodeYolo(zeros(...shape), { ...SIZES, ...options }),
      ({ code, message }) => {
        assert.equal(code, 'DLW_INVALID');
        assert.ok(message.includes(`needs an output of ${expected} `), message);
        assert.ok(message.endsWith(`not [${shape.join(', ')}]: ${advice}`), message);
        return true;
      },
    );
  }
});

test('many classes with few boxes are not taken for another head', () => {
  assert.deepEqual(decodeYolo(zeros(1, 84, 6), SIZES), []);
  assert.deepEqual(decodeYolo(zeros(1, 1207, 50), SIZES), []);
  assert.deepEqual(decodeYolo(zeros(1, 4589, 2100), { ...SIZES, input: square(320) }), []);
});

test('pixels in the place of scores, or a fraction in that of a label, show the wrong head', () => {
  const rows = (last) => Tensor.from([range(100).map(() => [10, 10, 50, 50, 0.5, last])]);
  refuses('DLW_INVALID', () => decodeYolo(rows(0), SIZES), /head 'end-to-end' would fit$/);
  for (const label of [0.5, -1, NaN, Infinity]) {
    const message = new RegExp(`^box 0 has the label ${label}, .+ head 'v5' would fit$`);
    refuses('DLW_INVALID', () => decodeYolo(rows(label), END_TO_END), message);
  }
});

test('bad arguments are refused, and nothing is leaked', () => {
  const output = Tensor.zeros([1, 40, 50]);
  const prototypes = Tensor.zeros([1, 2, 4, 4]);
  const bad = [
    [{ input: undefined }, /input must be/],
    [{ source: { width: 5 } }, /source\.height/],
    [{ source: square(0) }, /source\.width is 0/],
    [{ input: square(0) }, /input\.width is 0/],
    [{ head: 'v11' }, /v8, v5, end-to-end/],
    [{ conf: 0.5 }, /unknown key/],
    [{ scoreThreshold: NaN }, /scoreThreshold/],
    [{ iouThreshold: '0.5' }, /iouThreshold/],
    [{ limit: -1 }, /limit/],
    [{ rotated: 1 }, /rotated/],
    [{ rotated: true, head: 'v5' }, /only for head 'v8'/],
    [{ rotated: true, keypoints: [1, 2] }, /only one of/],
    [{ prototypes, keypoints: [1, 2] }, /only one of/],
    [{ prototypes: [] }, /prototypes/],
    [{ prototypes: prototypes.slice(0) }, /\[1, E, h, w\].+not \[2, 4, 4\]/],
    [{ prototypes: prototypes.broadcastTo([2, 2, 4, 4]) }, /\[1, E, h, w\]/],
    [{ prototypes: Tensor.zeros([1, 2, 0, 4]) }, /\[1, E, h, w\]/],
    ...[17, [17], [17, 3, 1], [0, 2], [1, 4], [1.5, 2], [2 ** 40, 3]].map((keypoints) => [
      { keypoints },
      /keypoints/,
    ]),
  ];
  const complex = Tensor.zeros([1, 5, 1], 'complex64');
  const { liveStorages } = memoryStats();
  for (const [options, message] of bad) {
    refuses('DLW_INVALID', () => decodeYolo(output, { ...SIZES, ...options }), message);
  }
  refuses('DLW_INVALID', () => decodeYolo(output));
  refuses('DLW_INVALID', () => decodeYolo([], SIZES));
  refuses('DLW_UNSUPPORTED', () => decodeYolo(complex, SIZES));
  refuses('DLW_OVERFLOW', () => decodeYolo(output, { ...SIZES, source: square(2 ** 31) }));
  assert.equal(memoryStats().liveStorages, liveStorages);
  prototypes.dispose();
  refuses('DLW_DISPOSED', () => decodeYolo(output, { ...SIZES, prototypes }));
});

test('each mask has its own memory, and one that does not fit leaves none behind', () => {
  const output = Tensor.from([[[0, 0, 0.25, 0.25, 0.9, 0, 1], [0, 0, 640, 640, 0.8, 0, 1]]]); // prettier-ignore
  const options = { ...END_TO_END, prototypes: Tensor.full([1, 1, 4, 4], 1) };
  const before = memoryStats();
  const [small, large] = decodeYolo(output, options);
  assert.equal(memoryStats().liveBytes - before.liveBytes, 640 * 640);
  large.mask.values.dispose();
  assert.equal(memoryStats().liveBytes, before.liveBytes);
  small.mask.values.dispose();
  scope(() => decodeYolo(output, options).length);
  refuses('DLW_NO_MEMORY', () => decodeYolo(output, { ...options, source: square(100_000) }));
  assert.equal(memoryStats().liveStorages, before.liveStorages);
});
