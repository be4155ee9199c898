import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { memoryStats, Tensor } from '../../js/index.js';
import { range, refuses } from '../support/common.js';
import { INTEGERS } from '../support/dtypes.js';
import { noise } from '../support/random.js';

test('the dtype follows the values', () => {
  const inputs = [
    [1.5, 'float32'],
    [[], 'float32'],
    [[[true], [false]], 'bool'],
    [[1n, 2n], 'int64'],
    [[[], []], 'float32'],
  ];
  for (const [values, dtype] of inputs) {
    assert.deepEqual([Tensor.from(values).dtype, Tensor.from(values).toArray()], [dtype, values]);
  }
  assert.deepEqual(Tensor.from([1, -1, 9007199254740993n]).toArray(), [1n, -1n, 9007199254740993n]);
  assert.deepEqual(Tensor.from([true, 2]).toArray(), [1, 2]);
  assert.equal(Tensor.from(new Uint8ClampedArray(1)).dtype, 'uint8');
  assert.equal(Tensor.from(runInNewContext('new BigUint64Array(1)')).dtype, 'uint64');
  assert.deepEqual(
    Tensor.from([new Int8Array([1, 2]), [3, 4]], { shape: [4, 1], dtype: 'int8' }).toArray(),
    [[1], [2], [3], [4]],
  );
});

test('ragged and foreign values are refused, and leak nothing', () => {
  const before = memoryStats().liveStorages;
  for (const values of [
    [[1, 2], [3]],
    [[1], 2],
    [1, [2]],
    ['1'],
    [null],
    Array(3),
    undefined,
    {},
    new DataView(new ArrayBuffer(4)),
  ]) {
    refuses('DLW_INVALID', () => Tensor.from(values));
    refuses('DLW_INVALID', () => Tensor.from(values, 'int8'));
  }
  const loop = [];
  loop.push(loop);
  refuses('DLW_OVERFLOW', () => Tensor.from(loop));
  refuses('DLW_INVALID', () => Tensor.from([1, 2, 3], { shape: [2, 2] }), /4 values, not 3/);
  refuses('DLW_RANGE', () => Tensor.full([9], 256, 'uint8'), /256.*uint8/);
  assert.ok(memoryStats().liveStorages <= before);
});

test('an integer dtype takes its whole range and nothing else', () => {
  for (const dtype of INTEGERS) {
    const bits = BigInt(/\d+/.exec(dtype)[0]);
    const min = dtype.startsWith('u') ? 0n : -(2n ** (bits - 1n));
    const max = min + 2n ** bits - 1n;
    const t = Tensor.from([min, max], dtype);
    assert.deepEqual(
      [t.toArray().map(BigInt), typeof t.get(-1)],
      [[min, max], bits === 64n ? 'bigint' : 'number'],
    );
    for (const value of [
      min - 1n,
      max + 1n,
      Number(max + 1n),
      0.5,
      NaN,
      -Infinity,
      2 ** 53,
      10n ** 400n,
    ]) {
      for (const call of [
        () => Tensor.from([0, value], dtype),
        () => t.fill(value),
        () => t.set(0, value),
      ]) {
        refuses('DLW_RANGE', call);
      }
    }
    assert.deepEqual([BigInt(t.get(0)), BigInt(t.get(1))], [min, max]);
  }
  refuses('DLW_RANGE', () => Tensor.from(new Int32Array([0, -1]), 'uint64'), /^-1 /);
  refuses('DLW_RANGE', () => Tensor.from(new Float32Array(99999).fill(1.5, -1), 'int32'), /^1.5 /);
  refuses(
    'DLW_RANGE',
    () => Tensor.from(new BigUint64Array([2n ** 63n]), 'int64'),
    /^9223372036854775808 /,
  );
});

test('long and mixed inputs arrive whole', () => {
  const values = range(30000).map((i) => (i % 7 === 0 ? BigInt(i) : i));
  assert.deepEqual(Tensor.from(values, 'int32').toArray(), range(30000));
  const nibbles = Int32Array.from(noise(1, 50001), (byte) => (byte % 16) - 8);
  assert.deepEqual(Tensor.from(nibbles, 'int4').toArray(), [...nibbles]);
  const pairs = range(9000).map((i) => [i, -i - 1]);
  assert.deepEqual(Tensor.from(pairs, 'complex64').toArray(), pairs);
});

test('a bigint of any size rounds once into a float', () => {
  const tie = 2n ** 100n + 2n ** 76n;
  assert.deepEqual(Tensor.from([tie, tie + 1n, -tie - 1n, 10n ** 400n], 'float32').toArray(), [
    2 ** 100,
    2 ** 100 + 2 ** 77,
    -(2 ** 100 + 2 ** 77),
    Infinity,
  ]);
});

test('an innermost pair is a complex value, unless the shape says otherwise', () => {
  assert.deepEqual(Tensor.from([1, 2], 'complex128').toArray(), [1, 2]);
  assert.deepEqual(Tensor.from([1, 2], { shape: [2], dtype: 'complex128' }).toArray(), [
    [1, 0],
    [2, 0],
  ]);
  const t = Tensor.full([2], [1, -2], 'complex64').set(1, 3);
  assert.deepEqual(
    [[...t.data], t.get(0)],
    [
      [1, -2, 3, 0],
      [1, -2],
    ],
  );
});

test('an array that could be bits or values is refused, naming both ways', () => {
  for (const [array, dtype] of [
    [new Uint16Array(2), 'float16'],
    [new Uint16Array(2), 'bfloat16'],
    [new Uint8Array(2), 'float8_e5m2'],
    [Buffer.alloc(2), 'uint1'],
  ]) {
    refuses('DLW_INVALID', () => Tensor.from(array, dtype), /fromBytes.*\.to\(/);
  }
  assert.deepEqual(Tensor.from(new Uint8Array([3]), 'float16').toArray(), [3]);
});

test('packed elements fill a byte from its lowest bits', () => {
  const packings = [
    ['uint4', [1, 2, 3], [0x21, 0x03]],
    ['int4', [1, -2, 3], [0xe1, 0x03]],
    ['float4_e2m1fn', [0.5, -6, 1], [0xf1, 0x02]],
    ['uint1', [1, 0, 1], [5]],
  ];
  for (const [dtype, values, bytes] of packings) {
    assert.deepEqual([...Tensor.from(values, dtype).data], bytes);
  }
  assert.deepEqual([...Tensor.fromBytes(new Uint8Array([0xff]), [3], 'uint1').toBytes()], [7]);
});

test("only a view's own bytes are copied, at any alignment", () => {
  assert.deepEqual(Tensor.from(new Float32Array([0, 1, 2, 3]).subarray(1, 3)).toArray(), [1, 2]);
  assert.deepEqual(Tensor.fromBytes(Buffer.from('hi'), [2], 'uint8').toArray(), [104, 105]);
  for (const start of range(9)) {
    const bytes = noise(start, 200000).subarray(start, start + 199990);
    assert.deepEqual(
      Tensor.fromBytes(
        new DataView(bytes.buffer, start, bytes.length),
        [bytes.length / 2],
        'int16',
      ).toBytes(),
      bytes,
    );
  }
  refuses('DLW_INVALID', () => Tensor.fromBytes(new ArrayBuffer(3), [2 ** 40], 'uint8'), /not 3/);
  refuses('DLW_INVALID', () => Tensor.fromBytes([1], [1], 'uint8'));
});

test('data is live, and toTypedArray is a copy of the same type', () => {
  const classes = {
    bfloat16: Uint16Array,
    bool: Uint8Array,
    int4: Uint8Array,
    uint64: BigUint64Array,
    complex128: Float64Array,
    complex64x2: Float32Array,
    int16x3: Int16Array,
    handle32: Uint8Array,
  };
  for (const [dtype, Class] of Object.entries(classes)) {
    const t = Tensor.zeros([4], dtype);
    const copy = t.toTypedArray();
    assert.deepEqual(
      [t.data.constructor, copy.constructor, copy.buffer.constructor, copy.buffer.byteLength],
      [Class, Class, ArrayBuffer, t.nbytes],
    );
  }
  const t = Tensor.zeros([2, 2]);
  t.slice(1).data[0] = 5;
  assert.equal(t.get(-1, 0), 5);
  refuses('DLW_LAYOUT', () => t.transpose().data, /contiguous\(\)/);
  refuses('DLW_INVALID', () => t.get(0));
  refuses('DLW_RANGE', () => t.set(0, 2, 1));
});

test('lanes, handles and odd widths have bytes and copies, but no values', () => {
  for (const dtype of ['int3', 'handle64', 'float32x4']) {
    const t = Tensor.zeros([2], dtype);
    assert.equal(t.flip(0).to(dtype, { saturate: true }).toBytes().length, t.nbytes);
    for (const call of [
      () => t.get(0),
      () => t.toArray(),
      () => t.fill(0),
      () => t.to('float32'),
      () => Tensor.from([], dtype),
      () => Tensor.zeros([2]).to(dtype),
    ]) {
      refuses('DLW_UNSUPPORTED', call);
    }
  }
});

test('toArray has a limit, and work on no elements takes no time', () => {
  refuses('DLW_OVERFLOW', () =>
    Tensor.from(1)
      .broadcastTo([2 ** 24])
      .toArray(),
  );
  const empty = Tensor.zeros([2 ** 50, 0], 'int4');
  refuses('DLW_OVERFLOW', () => empty.toArray());
  assert.equal(empty.flip(0).fill(1).copyFrom(empty).transpose().to('float16').toBytes().length, 0);
  assert.deepEqual(empty.transpose().toArray(), []);
});
