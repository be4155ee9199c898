import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dataSize, dtypeInfo, Tensor } from '../../js/index.js';
import { cases, range, refuses } from '../support/common.js';
import { copyBits, pickBits } from '../support/dtypes.js';
import { noise } from '../support/random.js';

const follow = (tensor, steps) =>
  steps.reduce((view, [name, ...args]) => view[name](...args), tensor);

for (const dtype of [
  'int64',
  'float32',
  'uint1',
  'int2',
  'int4',
  'float6_e2m3fn',
  'int3',
  'int12',
  'uint8x3',
]) {
  test(`chains of views read and write the elements that NumPy's do: ${dtype}`, () => {
    const width = dtypeInfo(dtype).bits * dtypeInfo(dtype).lanes;
    for (const [i, { base, steps, needsCopy, shape, strides, contiguous, positions }] of cases(
      'views',
    ).entries()) {
      const label = JSON.stringify({ base, steps });
      const bytes = noise(
        i,
        dataSize(
          base.reduce((a, b) => a * b),
          dtype,
        ),
      );
      const tensor = Tensor.fromBytes(bytes, base, dtype);
      const view = follow(tensor, steps);
      assert.deepEqual(view.shape, shape, label);
      assert.deepEqual(
        view.strides.map((stride, axis) => (strides[axis] === null ? null : stride)),
        strides,
        label,
      );
      assert.equal(view.is_contiguous(), contiguous, label);
      assert.deepEqual(view.toBytes(), pickBits(bytes, width, positions), label);
      if (needsCopy) {
        refuses('DLW_LAYOUT', () => view.view(needsCopy));
        assert.deepEqual(view.reshape(needsCopy).toBytes(), view.toBytes(), label);
      }
      if (new Set(positions).size < positions.length) assert.ok(view.readonly, label);
      if (view.readonly) {
        assert.match(label, /broadcastTo/);
        continue;
      }
      const written = noise(-i, view.nbytes);
      view.copyFrom(Tensor.fromBytes(written, shape, dtype));
      positions.forEach((position, from) => copyBits(bytes, position, written, from, width));
      assert.deepEqual(new Uint8Array(tensor.data.slice().buffer), bytes, label);
    }
  });
}

test('the same chains hold where positions need 64 bits', () => {
  const SPACING = 2 ** 40 + 1;
  for (const { base, steps, shape, strides, positions } of cases('views')) {
    const spread = Tensor.meta(base).strides.map((stride) => stride * SPACING);
    const view = follow(Tensor.meta(base, 'uint8', { strides: spread }), steps);
    assert.deepEqual(view.shape, shape);
    strides.forEach(
      (stride, axis) => stride === null || assert.equal(view.strides[axis], stride * SPACING),
    );
    if (positions.length > 0) assert.equal(view.offset, positions[0] * SPACING);
  }
});

test('slices take any integers, as in Python', () => {
  const t = Tensor.from(range(5));
  const expected = [
    [[-(2 ** 70), 1e30], range(5)],
    [
      [1n, 3n],
      [1, 2],
    ],
    [[null, undefined, 2 ** 40], [0]],
    [[2 ** 31, null, -(2 ** 30)], [4]],
    [
      [-(2 ** 30), 2, null],
      [0, 1],
    ],
    [[3, 1], []],
    [-1n, 4],
  ];
  for (const [spec, values] of expected) assert.deepEqual(t.slice(spec).toArray(), values);
  for (const spec of [[0, 1, 0], [0.5, 1], [1], [0, 1, 1, 1], '1:2', 1.5, {}, true]) {
    refuses('DLW_INVALID', () => t.slice(spec));
  }
  for (const index of [5, -6, 2 ** 32, 2 ** 60]) refuses('DLW_RANGE', () => t.slice(index));
  refuses('DLW_INVALID', () => t.slice(...Array(200).fill(null)));
});

test('bad axes and shapes are refused by cause', () => {
  const t = Tensor.zeros([2, 3]);
  for (const call of [
    () => t.permute(0, 2),
    () => t.permute(0, 2 ** 32 + 1),
    () => t.flip(-3),
    () => t.select(0, 2),
    () => t.unsqueeze(3),
    () => t.transpose(0, 2),
  ]) {
    refuses('DLW_RANGE', call);
  }
  const invalid = [
    () => t.permute(0, 0),
    () => t.permute([0]),
    () => t.permute(0, '1'),
    () => t.transpose(0),
    () => t.squeeze(0),
    () => t.view([4]),
    () => t.view([-1, -1]),
    () => t.view([-1, 4]),
    () => t.view([-2, -3]),
    () => t.slice([0, 0]).view([-1, 0]),
    () => t.reshape([5]),
    () => t.broadcastTo([3]),
    () => t.broadcastTo([2, 4]),
  ];
  for (const call of invalid) refuses('DLW_INVALID', call);
  assert.deepEqual(t.permute(new Int32Array([-1, 0])).shape, [3, 2]);
});

test('a view that may overlap itself is read-only, and so are views of it', () => {
  const t = Tensor.from(range(12));
  const layouts = [
    [[3, 2], [1, 1], true],
    [[3, 2], [2, 3], true],
    [[2], [0], true],
    [[3, 2], [1, 3], false],
    [[1, 4], [0, 2], false],
    [[0, 4], [0, 0], false],
  ];
  for (const [shape, strides, readonly] of layouts) {
    assert.equal(t.asStrided(shape, strides).readonly, readonly, `${strides}`);
  }
  const row = t.broadcastTo([2, 12]).select(0, 1);
  assert.deepEqual(
    [row.readonly, row.contiguous().readonly, row.clone().readonly],
    [true, true, false],
  );
  for (const call of [() => row.fill(1), () => row.set(0, 1), () => row.copyFrom(t)]) {
    refuses('DLW_READ_ONLY', call);
  }
});

test("asStrided stays inside the storage's bytes", () => {
  const t = Tensor.from(range(6)).slice([2, 4]);
  assert.deepEqual(t.asStrided([2, 3], [3, -1]).toArray(), [
    [2, 1, 0],
    [5, 4, 3],
  ]);
  for (const args of [
    [[5], [1]],
    [[4], [-1]],
    [[1], [1], -3],
    [[2], [2 ** 32]],
    [[], [], 2 ** 32],
  ]) {
    refuses('DLW_RANGE', () => t.asStrided(...args));
  }
  assert.equal(Tensor.zeros([3], 'uint1').asStrided([8], [1]).numel(), 8);
  assert.equal(t.asStrided([0], [1], 2 ** 40).data.length, 0);
  const backward = Tensor.emptyStrided([2, 3], [-4, 1], 'int8');
  assert.deepEqual(
    [backward.offset, backward.fill(7).toArray()],
    [
      4,
      [
        [7, 7, 7],
        [7, 7, 7],
      ],
    ],
  );
});

test('bitcast rescales the last axis, where the bits line up', () => {
  const bytes = Tensor.from(
    [
      [1, 0, 2, 0],
      [3, 0, 0x21, 0xf3],
    ],
    'uint8',
  );
  assert.deepEqual(bytes.bitcast('uint16').toArray(), [
    [1, 2],
    [3, 0xf321],
  ]);
  assert.deepEqual(bytes.slice(1, [2, 4]).bitcast('int4').toArray(), [1, 2, 3, -1]);
  assert.deepEqual(bytes.flip(0).slice(null, [0, 2]).bitcast('uint16').toArray(), [[3], [1]]);
  assert.deepEqual(bytes.transpose().bitcast('int8').slice(3).toArray(), [0, -13]);
  assert.deepEqual(Tensor.zeros([2], 'float32x4').bitcast('float32').shape, [8]);
  assert.deepEqual(Tensor.zeros([3], 'uint8').bitcast('float6_e2m3fn').shape, [4]);
  const misfits = [
    bytes.transpose(),
    bytes.slice(null, [0, 3]),
    bytes.slice(null, [1, 3]),
    bytes.asStrided([2, 2], [3, 1]),
    bytes.slice(0, 0),
  ];
  for (const view of misfits) refuses('DLW_LAYOUT', () => view.bitcast('uint16'));
  refuses('DLW_OVERFLOW', () => Tensor.meta([2 ** 52], 'uint8').bitcast('uint1'));
});

test('a view may start inside a byte', () => {
  const t = Tensor.from([1, -2, 3, -4], 'int4');
  const rest = t.slice([1, null]);
  assert.deepEqual(rest.toArray(), [-2, 3, -4]);
  rest.fill(7);
  assert.deepEqual(t.toArray(), [1, 7, 7, 7]);
  for (const call of [
    () => rest.data,
    () => rest.contiguous().data,
    () => rest.dataPtr(),
    () => rest.toDLPack(),
    () => t.slice([0, 3]).data,
  ]) {
    refuses('DLW_LAYOUT', call);
  }
  assert.deepEqual([...Tensor.from([1, 2, 3], 'uint4').slice([2, 3]).data], [3]);
  refuses('DLW_LAYOUT', () => Tensor.zeros([5], 'uint1').slice([0, 3]).data);
});

test('views are exact on both sides of every bound of their fast path', () => {
  for (const side of [2 ** 14, 2 ** 15 - 3, 2 ** 15, 46340, 46342, 50000, 2 ** 16, 2 ** 16 + 1]) {
    const square = Tensor.meta([side, side], 'uint8');
    const last = square.slice(side - 1);
    assert.equal(last.offset, (side - 1) * side);
    assert.equal(last.slice(-1).offset, side * side - 1);
    assert.equal(square.flip(0).permute(1, 0).offset, (side - 1) * side);
    assert.equal(square.slice([null, null, side - 1]).strides[0], (side - 1) * side);
  }
  const t = Tensor.meta([10]);
  for (const power of [29, 30, 31, 32]) {
    for (const large of [2 ** power - 1, 2 ** power, 2 ** power + 1]) {
      const lengths = [
        [large, null],
        [null, -large],
        [-large, null, -1],
        [null, null, -large],
        [-large, large],
      ];
      assert.deepEqual(
        lengths.map((spec) => t.slice(spec).size(0)),
        [0, 0, 0, 1, 10],
      );
      refuses('DLW_RANGE', () => t.slice(large));
      refuses('DLW_RANGE', () => t.permute(-large));
    }
  }
  const five = Tensor.meta([2, 3, 4, 5, 6]);
  assert.deepEqual(five.slice(1).shape, [3, 4, 5, 6]);
  assert.deepEqual(five.permute(4, 3, 2, 1, 0).shape, [6, 5, 4, 3, 2]);
  refuses('DLW_INVALID', () => five.slice(0).slice(0, 0, 0, 0, 0));
  refuses('DLW_INVALID', () => five.slice(0).permute(0, 1, 2, 3, 0));
});
