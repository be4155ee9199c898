// What a tensor gives to arrays, to JSON and to test frameworks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expect } from 'expect';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { range, refuses } from '../support/common.js';
import { pickBits, positionsOf } from '../support/dtypes.js';
import { noise } from '../support/random.js';

test('deep comparisons fail for tensors that differ', () => {
  const t = Tensor.from([1, 2]);
  const others = [Tensor.from([1, 3]), t.view(1, 2), t.bitcast('int32'), t.flip(0)];
  for (const other of others) {
    assert.throws(() => assert.deepStrictEqual({ t }, { t: other }));
    assert.throws(() => expect(t).toEqual(other));
  }
  expect([t]).toEqual([t]);
});

test('JSON has the metadata', () => {
  assert.equal(
    JSON.stringify({ t: Tensor.meta([2, 3], 'bf16', { device: 'cuda:1' }).transpose() }),
    '{"t":{"dtype":"bfloat16","shape":[3,2],"strides":[1,3],"device":"cuda:1"}}',
  );
});

test('dataAs gives data, for its own dtype alone', () => {
  const t = Tensor.from([1], 'float16');
  assert.equal(t.dataAs('f16'), t.data);
  refuses('DLW_INVALID', () => t.dataAs('uint16'), /float16, not 'uint16'/);
});

test('toTypedArray casts, and fills an array of the right class and length', () => {
  const t = Tensor.from([
    [1.5, -2],
    [300, 4],
  ]).transpose();
  const out = new Int16Array(new ArrayBuffer(12), 2, 4);
  assert.equal(t.toTypedArray({ dtype: 'int16', out }), out);
  assert.deepEqual([...new Int16Array(out.buffer)], [0, 1, 300, -2, 4, 0]);
  assert.deepEqual(t.toTypedArray({ dtype: 'uint2' }), Uint8Array.of(0b11001101));
  assert.deepEqual(t.slice(0, 0).toTypedArray({ dtype: 'int64' }), BigInt64Array.of(1n));
  assert.deepEqual(t.slice([0, 0]).toTypedArray({ dtype: 'int8' }), new Int8Array());
  for (const wrong of [
    new Float32Array(3),
    new Float32Array(5),
    new Int32Array(4),
    [0, 0, 0, 0],
    null,
  ]) {
    refuses('DLW_INVALID', () => t.toTypedArray({ out: wrong }), /Float32Array of 4/);
  }
  refuses('DLW_UNSUPPORTED', () => Tensor.zeros([0], 'complex64').toTypedArray({ dtype: 'int8' }));
  refuses('DLW_NO_DATA', () => Tensor.meta([2 ** 40]).toTypedArray());
});

test('a view that leaves in several pieces arrives whole, and leaks nothing', () => {
  const before = memoryStats().liveStorages;
  scope(() => {
    const bytes = noise(1, 1_000_003);
    const view = Tensor.fromBytes(bytes, [2_000_006], 'uint4').asStrided([1001, 999], [1, 2000], 3);
    assert.deepEqual(view.toTypedArray(), pickBits(bytes, 4, positionsOf(view)));
    assert.deepEqual(
      Tensor.from(bytes).toTypedArray({ dtype: 'float32' }),
      Float32Array.from(bytes),
    );
  });
  assert.equal(memoryStats().liveStorages, before);
});

test("the array to fill may be the tensor's own data", () => {
  const t = Tensor.from(range(300_000), 'int32');
  t.flip(0).toTypedArray({ out: t.data });
  assert.deepEqual([...t.data], range(300_000).reverse());
});
