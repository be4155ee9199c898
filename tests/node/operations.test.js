import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allClose,
  dataSize,
  dtypeInfo,
  equals,
  memoryStats,
  pad,
  scope,
  take,
  Tensor,
  unfold,
} from '../../js/index.js';
import { cases, range, refuses } from '../support/common.js';
import { pickBits, REALS } from '../support/dtypes.js';
import { noise, seeded } from '../support/random.js';

const CASES = cases('operations');
const named = (...names) => CASES.filter(({ name }) => names.includes(name));
const DTYPES = [
  'uint1',
  'int4',
  'float6_e2m3fn',
  'uint8',
  'float16',
  'float32',
  'int64',
  'complex128',
  'int3x5',
];

/** Checks each form of a case's call on each width of element. */
function checkCase({ name, base, steps, order, shape, positions }, calls) {
  for (const dtype of DTYPES) {
    const bytes = noise(
      name,
      dataSize(
        base.reduce((a, b) => a * b, 1),
        dtype,
      ),
    );
    const { bits, lanes } = dtypeInfo(dtype);
    scope(() => {
      const view = Tensor.fromBytes(bytes, base, dtype)
        .slice(...steps.map((step) => [null, null, step]))
        .permute(order);
      for (const result of calls(view)) {
        assert.deepEqual(
          [result.shape, result.toBytes()],
          [shape, pickBits(bytes, bits * lanes, positions)],
          `${name} of ${dtype}[${base}]`,
        );
      }
    });
  }
}

test('take agrees with NumPy, on strided and packed tensors', () => {
  for (const item of named('take')) {
    const [{ shape, values }, axis] = item.arguments;
    const flat = shape.length === 1 ? [values, values.map(BigInt), Int8Array.from(values)] : [];
    const reversed = Tensor.from(values.toReversed(), 'int16').flip(0).view(shape);
    checkCase(item, (view) => [reversed, ...flat].map((indices) => take(view, indices, axis)));
  }
});

test('flatten agrees with PyTorch', () => {
  for (const item of named('flatten')) checkCase(item, (view) => [view.flatten(...item.arguments)]);
  assert.deepEqual(Tensor.zeros([2, 0, 3]).flatten(1).shape, [2, 0]);
  assert.deepEqual(Tensor.meta([2, 3, 4]).flatten(0, 1).shape, [6, 4]);
  refuses('DLW_INVALID', () => Tensor.zeros([2, 3]).flatten(1, 0), /axis 1 back to axis 0/);
  refuses('DLW_RANGE', () => Tensor.zeros([2, 3]).flatten(2));
});

test('flip, squeeze and transpose of several axes agree with NumPy', () => {
  for (const item of named('flip', 'squeeze', 'transpose')) {
    const [axes] = item.arguments;
    const spreads = axes.length > (item.name === 'transpose' ? 2 : 0);
    checkCase(item, (view) => [
      view[item.name](axes),
      view[item.name](Int32Array.from(axes)),
      ...(spreads ? [view[item.name](...axes, undefined)] : []),
    ]);
  }
  const t = Tensor.zeros([1, 1, 4]);
  for (const call of [
    () => t.flip(),
    () => t.flip(0, -3),
    () => t.squeeze([1, 1]),
    () => t.squeeze(0, 2),
    () => t.transpose(0),
    () => t.transpose([0, 1]),
  ]) {
    refuses('DLW_INVALID', call);
  }
  assert.deepEqual(
    [t.squeeze(undefined).shape, t.transpose(undefined, undefined).shape],
    [[4], [4, 1, 1]],
  );
});

test('take refuses what is no index of the axis, and leaks nothing', () => {
  const t = Tensor.zeros([3, 2]);
  const others = [Tensor.from([1]), Tensor.from([true]), Tensor.zeros([1], 'int3')];
  const before = memoryStats().liveStorages;
  for (const indices of [1, [[0]], [0.5], ['0'], [true], new Float32Array(1), ...others]) {
    refuses('DLW_INVALID', () => take(t, indices));
  }
  for (const indices of [[3], [0, -4], [2 ** 32], [2n ** 64n], BigUint64Array.of(2n ** 64n - 1n)]) {
    refuses('DLW_RANGE', () => take(t, indices));
  }
  refuses('DLW_INVALID', () => take(t, new Array(2 ** 32 - 1)));
  refuses('DLW_RANGE', () => take(t, [0], 2));
  refuses('DLW_NO_DATA', () => take(Tensor.meta([3]), [0]));
  scope(() => refuses('DLW_OVERFLOW', () => take(t, Tensor.zeros(Array(32).fill(1), 'int8'))));
  assert.equal(memoryStats().liveStorages, before);
});

test('equals and allClose agree with NumPy', () => {
  for (const item of named('compare')) {
    const [a, b] = item.pair.map(({ dtype, hex }) =>
      Tensor.fromBytes(Buffer.from(hex, 'hex'), [hex.length / 2], 'uint8')
        .bitcast(dtype)
        .flip(0),
    );
    assert.deepEqual(
      [equals(a, b), allClose(a, b, item.tolerances)],
      [item.equals, item.allClose],
      `${a} ${b}`,
    );
  }
});

test('one changed element is found, wherever it lies in a strided or packed tensor', () => {
  const { below } = seeded(1);
  for (const dtype of [...REALS, 'complex64']) {
    scope(() => {
      const shape = [1 + below(3), 1 + below(300), 1 + below(300)];
      const value = dtype === 'int1' ? -1 : 1;
      const a = Tensor.full(shape, value, dtype);
      const b = Tensor.full(shape.toReversed(), value, dtype).transpose().flip(1);
      const answers = () =>
        dtype === 'complex64' ? [equals(a, b)] : [equals(a, b), allClose(a, b)];
      assert.ok(answers().every(Boolean), dtype);
      b.set(...shape.map(below), 0);
      assert.ok(!answers().some(Boolean), dtype);
    });
  }
});

test('equals compares values where there are any, and bits otherwise', () => {
  const of = (bytes, dtype) => Tensor.from(bytes, 'uint8').bitcast(dtype);
  assert.ok(equals(of([2, 0], 'bool'), of([1, 0], 'bool')));
  assert.ok(equals(of([0x7f, 0x80], 'float8_e4m3fn'), of([0xff, 0], 'float8_e4m3fn')));
  assert.ok(!equals(of([0x7f, 0x80], 'float8_e4m3fnx2'), of([0xff, 0], 'float8_e4m3fnx2')));
  assert.ok(equals(of([0x1f], 'int4').slice([0, 1]), of([0x2f], 'int4').slice([0, 1])));
  assert.ok(!equals(Tensor.from([2n ** 60n]), Tensor.from([2n ** 60n + 1n])));
  const wide = (last) => Tensor.zeros([2, 65535], 'uint8').set(1, -1, last).bitcast('uint8x65535');
  assert.deepEqual([equals(wide(1), wide(1)), equals(wide(1), wide(2))], [true, false]);
});

test('other shapes and dtypes differ, and what cannot be compared is refused', () => {
  const t = Tensor.from(range(4));
  assert.deepEqual(
    [
      equals(t, t.view(1, 4)),
      allClose(t, t.view(1, 4)),
      equals(t, t.to('int8')),
      allClose(t, t.to('int8')),
    ],
    [false, false, false, true],
  );
  assert.ok(equals(Tensor.zeros([0, 2]), Tensor.zeros([0, 2])));
  refuses('DLW_UNSUPPORTED', () => allClose(t, t.to('complex64')));
  refuses('DLW_UNSUPPORTED', () => allClose(t.bitcast('int8x4'), t));
  refuses('DLW_NO_DATA', () => equals(t, Tensor.meta([4])));
  for (const options of [0.1, { rtol: -1 }, { atol: NaN }, { atol: '1' }, { equal_nan: true }]) {
    refuses('DLW_INVALID', () => allClose(t, t, options));
  }
  refuses('DLW_INVALID', () => equals(t, [0, 1, 2, 3]));
});

test("a value prints as the shortest text that reads back, which is no longer than NumPy's", () => {
  const spell = (value, dtype) => String(Tensor.from(value, dtype)).split(' ').at(-1);
  for (const { dtype, value, text } of named('spell')) {
    const expected = String(Number(text));
    assert.equal(
      spell(value, dtype),
      expected.length < String(value).length ? expected : String(value),
    );
  }
  assert.deepEqual(
    [
      spell(16777216),
      spell(0.1, 'float64'),
      spell(448, 'float8_e4m3fn'),
      spell(0.3, 'bfloat16'),
      spell([0.1, -1 / 3], 'complex64'),
    ],
    ['16777216', '0.1', '448', '0.3', '0.1-0.33333334i'],
  );
});

test("pad's modes agree with NumPy, at any width", () => {
  for (const item of named('pad')) checkCase(item, (view) => [pad(view, ...item.arguments)]);
  const wide = pad(Tensor.from([1, 2, 3], 'uint8'), [[0, 2 ** 24]], { mode: 'reflect' });
  assert.deepEqual(wide.slice([-5, null]).toArray(), [3, 2, 1, 2, 3]);
  wide.dispose();
});

test('pad takes a value only for a constant, and extends no empty axis', () => {
  const t = Tensor.from([1, 2]);
  assert.deepEqual(pad(t, [[1, 0]], { value: 7 }).toArray(), [7, 1, 2]);
  assert.deepEqual(pad(t, [[1, 0]], { mode: 'constant' }).toArray(), [0, 1, 2]);
  refuses('DLW_INVALID', () => pad(t, [[1, 0]], { mode: 'edge', value: 0 }), /takes no value/);
  refuses('DLW_INVALID', () => pad(t, [[1, 0]], { mode: 'mean' }), /reflect/);
  refuses('DLW_INVALID', () => pad(t, [[1, 0]], { values: 1 }), /unknown key/);
  const none = Tensor.zeros([0, 2]);
  refuses(
    'DLW_INVALID',
    () =>
      pad(
        none,
        [
          [1, 0],
          [0, 0],
        ],
        { mode: 'wrap' },
      ),
    /axis 0 is empty/,
  );
  assert.deepEqual(
    pad(
      none,
      [
        [0, 0],
        [1, 1],
      ],
      { mode: 'wrap' },
    ).shape,
    [0, 4],
  );
});

test('unfold agrees with PyTorch, and is a view', () => {
  for (const item of named('unfold')) checkCase(item, (view) => [unfold(view, ...item.arguments)]);
  const t = Tensor.from([1, 2, 3, 4]);
  unfold(t, 0, 2, 2).set(1, 0, 9);
  assert.deepEqual(t.toArray(), [1, 2, 9, 4]);
  assert.equal(unfold(t, 0, 2, 1).readonly, true);
  assert.deepEqual(unfold(Tensor.meta([2 ** 40, 8]), 0, 4, 2 ** 53 - 1).shape, [1, 8, 4]);
  refuses('DLW_RANGE', () => unfold(t, 0, 5, 1), /window of 5 does not fit axis 0 of size 4/);
  refuses('DLW_RANGE', () => unfold(t, 1, 1, 1));
  refuses('DLW_INVALID', () => unfold(t, 0, 2, 0), /step/);
  refuses('DLW_INVALID', () => unfold(t, 0, -1, 1), /size/);
  refuses('DLW_OVERFLOW', () => unfold(Tensor.meta([2 ** 40]), 0, 2 ** 39, 1));
  refuses('DLW_OVERFLOW', () => unfold(Tensor.meta(new Array(32).fill(1)), 0, 1, 1));
});
