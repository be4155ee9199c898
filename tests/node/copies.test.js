import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, dataSize, dtypeInfo, pad, scope, stack, Tensor } from '../../js/index.js';
import { range, refuses } from '../support/common.js';
import { copyBits, pickBits, positionsOf } from '../support/dtypes.js';
import { noise, seeded } from '../support/random.js';

const DTYPES = [
  'uint1',
  'int2',
  'int4',
  'float6_e3m2fn',
  'uint8',
  'int8',
  'int16',
  'float16',
  'float32',
  'int32',
  'int64',
  'complex128',
];

/** A view of `shape` into noise, with its axes in any order and direction, and with gaps. */
function scatteredView({ below, pick, shuffle }, shape, dtype) {
  const order = pick([range(shape.length), shuffle(range(shape.length))]);
  const steps = order.map(() => pick([1, 1, 1, 1, 1, -1, 2]));
  const margins = order.map(() => pick([0, 0, 0, 1, 3]));
  const outer = order.map((axis, i) => shape[axis] * Math.abs(steps[i]) + margins[i]);
  const bytes = noise(
    below(1e9),
    dataSize(
      outer.reduce((a, b) => a * b),
      dtype,
    ),
  );
  const base = Tensor.fromBytes(bytes, outer, dtype);
  const view = base
    .slice(...margins.map((margin) => [margin, null]))
    .slice(...steps.map((step) => [null, null, step]));
  return {
    base,
    bytes,
    view: view.permute(range(shape.length).map((axis) => order.indexOf(axis))),
  };
}

test('a copy between any two layouts moves each element, and nothing else', () => {
  const random = seeded(3);
  const { below, pick, shuffle } = random;
  for (let round = 0; round < 1500; round++) {
    const long = () => pick([2, 3, 4, 8, 16 + below(70), round % 20 === 0 ? 250 + below(300) : 33]);
    const shape = shuffle([long(), long(), pick([1, 2, 3])].slice(0, 1 + below(3) + below(2)));
    const from = pick(DTYPES);
    const to = from === 'complex128' || below(2) === 0 ? from : pick(DTYPES);
    scope(() => {
      const source = scatteredView(random, shape, from);
      const target = scatteredView(random, shape, to);
      // The values of a consecutive cast are tested on their own.
      const picked = pickBits(source.bytes, dtypeInfo(from).bits, positionsOf(source.view));
      const values = Tensor.fromBytes(picked, shape, from).to(to).toBytes();
      positionsOf(target.view).forEach((position, i) =>
        copyBits(target.bytes, position, values, i, dtypeInfo(to).bits),
      );
      target.view.copyFrom(source.view);
      const label = `${from} [${source.view.strides}] to ${to} [${target.view.strides}], shape [${shape}]`;
      assert.ok(Buffer.from(target.base.data.slice().buffer).equals(target.bytes), label);
      assert.ok(Buffer.from(source.view.to(to).toBytes()).equals(values), label);
    });
  }
});

test('large transposes are right across the edges of their tiles', () => {
  for (const dtype of ['uint1', 'uint8', 'int16', 'float32', 'int64']) {
    for (const shape of [
      [513, 259],
      [1024, 128],
      [130, 2048],
    ]) {
      const bytes = noise(dtype, dataSize(shape[0] * shape[1], dtype));
      const view = Tensor.fromBytes(bytes, shape, dtype).transpose();
      assert.ok(
        Buffer.from(view.toBytes()).equals(
          pickBits(bytes, dtypeInfo(dtype).bits, positionsOf(view)),
        ),
        `${dtype}[${shape}]`,
      );
    }
  }
});

test('copyFrom broadcasts, wraps, and is right when source and target overlap', () => {
  assert.deepEqual(
    Tensor.zeros([2, 2], 'uint8')
      .copyFrom(Tensor.from([[257], [-1]], 'int32'))
      .toArray(),
    [
      [1, 1],
      [255, 255],
    ],
  );
  refuses('DLW_INVALID', () => Tensor.zeros([2]).copyFrom(Tensor.zeros([3])), /\[3\] to \[2\]/);
  refuses('DLW_INVALID', () => Tensor.zeros([2]).copyFrom([1, 2]));
  for (const dtype of ['uint4', 'float32']) {
    const t = Tensor.from(range(9), dtype);
    t.slice([1, null]).copyFrom(t.slice([0, -1]));
    assert.deepEqual(t.copyFrom(t.flip(0)).toArray(), [7, 6, 5, 4, 3, 2, 1, 0, 0]);
    const square = t.view([3, 3]);
    assert.deepEqual(square.copyFrom(square.transpose()).toArray(), [
      [7, 4, 1],
      [6, 3, 0],
      [5, 2, 0],
    ]);
  }
});

test('fill covers a view of any length', () => {
  for (const dtype of DTYPES.slice(0, -2)) {
    for (const length of [1, 7, 33, 70001]) {
      const t = Tensor.zeros([2, length + 2], dtype);
      t.slice(null, [1, -1]).fill(1);
      const row = [0, ...Array(length).fill(1), 0];
      assert.deepEqual(t.toArray(), [row, row], `${dtype} ${length}`);
    }
  }
});

test('concat, stack and pad place their parts', () => {
  for (const dtype of ['int4', 'float32', 'bfloat16']) {
    const a = Tensor.from(
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      dtype,
    );
    const b = a.flip(1);
    assert.deepEqual(concat([a, a.slice([0, 0]), b.slice([1, 2])]).toArray(), [
      [1, 2, 3],
      [4, 5, 6],
      [6, 5, 4],
    ]);
    assert.deepEqual(concat([a, b.slice(null, [0, 1])], -1).toArray(), [
      [1, 2, 3, 3],
      [4, 5, 6, 6],
    ]);
    assert.deepEqual(stack([a.slice(0), b.slice(0)], -1).toArray(), [
      [1, 3],
      [2, 2],
      [3, 1],
    ]);
    assert.deepEqual(stack([a.slice(0, 0), b.slice(0, 0)]).toArray(), [1, 3]);
    assert.deepEqual(
      pad(
        b,
        [
          [1, 0],
          [0, 2],
        ],
        -7,
      ).toArray(),
      [
        [-7, -7, -7, -7, -7],
        [3, 2, 1, -7, -7],
        [6, 5, 4, -7, -7],
      ],
    );
    assert.deepEqual(pad(a.slice(0, [0, 0]), [[1, 1]]).toArray(), [0, 0]);
  }
  assert.deepEqual(
    [...pad(Tensor.fromBytes(new Uint8Array([1, 2]), [1], 'uint8x2'), [[1, 0]]).data],
    [0, 0, 1, 2],
  );
  assert.equal(stack(Array(5000).fill(Tensor.from([1, 2]))).get(-1, 1), 2);
});

test('concat, stack and pad refuse parts that do not fit', () => {
  const a = Tensor.zeros([2, 3], 'uint8');
  const invalid = [
    () => concat([]),
    () => concat(a),
    () => concat([a, 1]),
    () => concat([a, a.to('int8')]),
    () => concat([a, a.transpose()]),
    () => stack([a, a.slice([0, 1])]),
    () => pad(a, [[1, 1]]),
    () => pad(a, [[1, 1], [1]]),
    () =>
      pad(a, [
        [1, 1],
        [-1, 0],
      ]),
  ];
  for (const call of invalid) refuses('DLW_INVALID', call);
  for (const call of [
    () => concat([a], 2),
    () => stack([a], 3),
    () =>
      pad(
        a,
        [
          [0, 0],
          [0, 0],
        ],
        256,
      ),
  ]) {
    refuses('DLW_RANGE', call);
  }
  refuses('DLW_NO_DATA', () => concat([a, Tensor.meta([2, 3], 'uint8')]));
  refuses('DLW_OVERFLOW', () =>
    pad(a, [
      [2 ** 52, 2 ** 52],
      [0, 0],
    ]),
  );
  refuses('DLW_NO_MEMORY', () =>
    pad(a, [
      [2 ** 32, 0],
      [0, 0],
    ]),
  );
});

test('a repeated element fills rows of any length, and nothing beside them', () => {
  for (const size of [1, 2, 3, 4, 8, 16, 32]) {
    const dtype = size === 1 ? 'uint8' : `uint8x${size}`;
    const values = Uint8Array.from({ length: 2 * size }, (_, i) => i + 1);
    const column = Tensor.fromBytes(values, [2, 1], dtype);
    for (const length of [31, 32, 33, 47, 48, 49, 95, 96, 97, 161, 1024, 1025]) {
      const target = Tensor.zeros([2, length + 1], dtype);
      target.slice(null, [0, length]).copyFrom(column.broadcastTo([2, length]));
      const rowBytes = (length + 1) * size;
      const expected = Uint8Array.from({ length: 2 * rowBytes }, (_, i) =>
        i % rowBytes < length * size ? values[(i < rowBytes ? 0 : size) + (i % size)] : 0,
      );
      assert.deepEqual(target.toBytes(), expected, `${length} of ${dtype}`);
    }
  }
});
