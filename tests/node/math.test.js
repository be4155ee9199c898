// What the recorded cases of dlpack-wasm/math leave out: edges, overlaps and refusals.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { equals, memoryStats, scope, Tensor } from '../../js/index.js';
import * as math from '../../js/math/index.js';
import { range, refuses } from '../support/common.js';

const { add, arange, clamp, cumsum, div, eq, exp, gt, max, meanPool, min, mul, neg } = math;
const { nonzero, norm, normalize, pow, std, sub, sum, tanh, where } = math;

const of = (dtype, ...values) => Tensor.from(values, { dtype });
const scoped = (name, body) => test(name, () => scope(() => void body()));

scoped('a scalar does not widen a tensor of its own kind, but a tensor with no axes does', () => {
  assert.equal(mul(of('uint8', 1), 2).dtype, 'float32');
  assert.equal(add(of('int32', 1), 1n).dtype, 'int32');
  assert.equal(mul(of('float16', 1), 2).dtype, 'float16');
  assert.equal(add(of('bool', true), 1n).dtype, 'int64');
  assert.equal(add(of('float32', 1), Tensor.zeros([], 'float64')).dtype, 'float64');
});

scoped('a bigint must fit the dtype that it is worked in', () => {
  refuses('DLW_RANGE', () => add(of('uint8', 1), 256n), /256 .* uint8/);
  refuses('DLW_RANGE', () => gt(of('uint8', 1), -1n), /-1 .* uint8/);
  refuses('DLW_RANGE', () => add(of('int64', 1n), 2n ** 63n), /9223372036854775808/);
  refuses('DLW_RANGE', () => add(of('int64', 1n), 2n ** 70n), /1180591620717411303424/);
  refuses('DLW_RANGE', () => clamp(Tensor.zeros([0], 'int8'), 0n, 200n), /200/);
  assert.deepEqual(add(of('uint64', 0n, 1n), 2n ** 64n - 1n).toArray(), [2n ** 64n - 1n, 0n]);
  assert.deepEqual(mul(of('float64', 1), 2n ** 70n).toArray(), [2 ** 70]);
  assert.deepEqual(div(of('uint8', 128), 512n).toArray(), [0.25]);
});

scoped('16-bit floats are rounded once, but before a comparison', () => {
  assert.deepEqual(mul(of('float16', 2 ** -10), 2 ** 20).toArray(), [1024]);
  assert.deepEqual(add(of('float16', 2048), 1, { dtype: 'float32' }).toArray(), [2048]);
  assert.deepEqual(eq(of('float16', 0.1), 0.1).toArray(), [true]);
  assert.deepEqual(eq(of('float16', 2048), of('int16', 2049)).toArray(), [true]);
});

scoped('any byte but 0 is a true bool', () => {
  const flags = Tensor.fromBytes(Uint8Array.of(0, 1, 2, 128), [4], 'bool');
  assert.deepEqual(eq(flags, true).toArray(), [false, true, true, true]);
  assert.equal(sum(flags).toArray(), 3n);
  assert.deepEqual(nonzero(flags).toArray(), [[1], [2], [3]]);
});

scoped("pow has C's special cases", () => {
  const rows = [
    [NaN, 0, 1],
    [1, NaN, 1],
    [-1, Infinity, 1],
    [-0, -3, -Infinity],
    [-0, 0.5, 0],
    [-Infinity, 0.5, Infinity],
    [-2, 3, -8],
    [-2, 0.5, NaN],
    [-1, 2 ** 100, 1],
    [2, 128, Infinity],
    [2, -149, 2 ** -149],
  ];
  const [x, y, expected] = range(3).map((i) => rows.map((row) => row[i]));
  assert.deepEqual(pow(Tensor.from(x), Tensor.from(y)).toArray(), expected);
});

scoped('extreme values keep their digits', () => {
  assert.deepEqual(tanh(of('float32', 2 ** -60, -0, -50)).toArray(), [2 ** -60, -0, -1]);
  assert.deepEqual(exp(of('float32', 0, -200, 89)).toArray(), [1, 0, Infinity]);
  for (const scale of [2 ** 100, 2 ** -100]) {
    assert.equal(norm(of('float32', 3 * scale, 4 * scale)).toArray(), 5 * scale);
  }
  assert.equal(std(of('float64', 1e15 + 1, 1e15 + 2, 1e15 + 3)).toArray(), 1);
  assert.equal(std(Tensor.full([1000], 0.1)).toArray(), 0);
});

scoped('std keeps its digits when one value of many lies far from the rest', () => {
  const length = 2 ** 22;
  const column = Tensor.zeros([length, 1], 'float64');
  column.slice([0, 1]).fill(0.1);
  for (const value of std(column.broadcastTo([length, 2]), 0).toArray()) {
    assert.ok(Math.abs(value / (0.1 / Math.sqrt(length)) - 1) < 1e-9, String(value));
  }
});

scoped('out may overlap an operand in any way, across many tiles', () => {
  const overlaps = [
    (t) => [t.view([-1]).slice([1, null]), t.view([-1]).slice([0, -1])],
    (t) => [t, t.transpose()],
    (t) => [t, t.slice(0)],
    (t) => [t, t.slice(3, 4)],
    (t) => [t, t.bitcast('int32')],
    (t) => [t, t.bitcast('uint8').slice(null, [0, 100])],
  ];
  for (const overlap of overlaps) {
    const [out, other] = overlap(arange(10_000).view([100, 100]));
    const expected = add(out.clone(), other.clone());
    assert.ok(equals(add(out, other, { out }), expected), String(overlap));
  }
});

scoped('a packed out leaves the bits around it alone', () => {
  const bits = Tensor.full([16], 1, 'uint1');
  gt(Tensor.zeros([7]), 0, { out: bits.slice([3, 10]) });
  assert.deepEqual(bits.toBytes(), Uint8Array.of(0b00000111, 0b11111100));
});

scoped('tensors may have 32 axes, and repeat their elements', () => {
  const shape = [2, ...Array(30).fill(1), 3];
  const ones = Tensor.full([], 1).broadcastTo(shape);
  assert.deepEqual(sum(add(ones, ones), -1).flatten().toArray(), [6, 6]);
  assert.deepEqual(sum(ones, range(31)).toArray(), [2, 2, 2]);
  assert.deepEqual(nonzero(ones).shape, [6, 32]);
});

scoped('arange takes its options after any of its numbers', () => {
  const dtype = 'int8';
  const results = [
    arange(3, { dtype }),
    arange(0, 3, { dtype }),
    arange(0, 3, 1, { dtype }),
    arange(3, undefined, undefined, { dtype }),
  ];
  for (const result of results) assert.ok(equals(result, of(dtype, 0, 1, 2)));
  assert.deepEqual(arange(2n ** 60n, 2n ** 60n + 2n).toArray(), [2n ** 60n, 2n ** 60n + 1n]);
});

scoped('a refused call names its cause, leaks nothing, and leaves out untouched', () => {
  const a = Tensor.full([2, 3], 1);
  const out = Tensor.full([2, 3], 7);
  const flags = Tensor.zeros([2, 3], 'bool');
  const bytes = Tensor.zeros([2, 3], 'uint8');
  const complex = Tensor.zeros([2, 3], 'complex64');
  const pair = Tensor.zeros([2]);
  const cube = Tensor.zeros([2, 4, 3]);
  const nothing = Tensor.zeros([0, 3]);
  const vast = Tensor.zeros([1]).broadcastTo([2 ** 31]);
  const rawBits = Tensor.zeros([3], 'int3');
  const disposed = Tensor.zeros([3]);
  disposed.dispose();
  const refusals = [
    ['DLW_INVALID', () => add(a, pair, { out }), /\[2, 3\] and \[2\] do not broadcast/],
    ['DLW_INVALID', () => add(pair, 1, { out }), /\[2, 3\], but the result has \[2\]/],
    ['DLW_INVALID', () => add(a, 1, { out, dtype: 'float32' }), /out or dtype/],
    ['DLW_INVALID', () => add(a, 1, { out, alpha: 2 }), /'alpha'/],
    ['DLW_INVALID', () => add(a, 1, { out: [] }), /out must be a Tensor/],
    ['DLW_INVALID', () => add(a, 1, out), /options/],
    ['DLW_INVALID', () => add(a, 1, { dtype: 'float33' }), /float33/],
    ['DLW_INVALID', () => add(a, [1, 2, 3], { out }), /\[1, 2, 3\]/],
    ['DLW_INVALID', () => add(a), /undefined/],
    ['DLW_INVALID', () => add(1, 2), /tensor/],
    ['DLW_INVALID', () => sub(flags, true, { out }), /bool/],
    ['DLW_INVALID', () => neg(flags, { out }), /bool/],
    ['DLW_INVALID', () => exp(1), /Tensor/],
    ['DLW_INVALID', () => where(bytes, 1, 0, { out }), /bool or uint1, not uint8/],
    ['DLW_INVALID', () => clamp(a, null, null, { out }), /min/],
    ['DLW_INVALID', () => clamp(a, { min: 0 }), /min must be/],
    ['DLW_RANGE', () => add(bytes, 300n, { out }), /300/],
    ['DLW_READ_ONLY', () => add(a, 1, { out: out.slice(0).broadcastTo([2, 3]) }), /\[2, 3\]/],
    ['DLW_UNSUPPORTED', () => add(complex, 1, { out }), /complex64/],
    ['DLW_UNSUPPORTED', () => add(a, 1, { out: complex }), /complex64/],
    ['DLW_UNSUPPORTED', () => add(a, rawBits, { out }), /int3/],
    ['DLW_NO_DATA', () => add(Tensor.meta([3]), a, { out }), /meta/],
    ['DLW_DISPOSED', () => add(a, disposed, { out })],
    ['DLW_NO_MEMORY', () => add(vast, 1)],
    ['DLW_OVERFLOW', () => add(vast, vast.unsqueeze(1))],
    ['DLW_INVALID', () => sum(a, []), /empty/],
    ['DLW_INVALID', () => sum(a, [1, -1]), /\[1, -1\]/],
    ['DLW_INVALID', () => sum(a, { keepDims: true }), /axis/],
    ['DLW_INVALID', () => sum(a, 0, { keepdims: true }), /'keepdims'/],
    ['DLW_INVALID', () => sum(a, 0, { correction: 0 }), /'correction'/],
    ['DLW_RANGE', () => sum(a, 2), /axis 2/],
    ['DLW_UNSUPPORTED', () => sum(complex), /complex64/],
    ['DLW_INVALID', () => std(a, 0, { correction: NaN }), /NaN/],
    ['DLW_INVALID', () => std(a, 0, { correction: '1' }), /'1'/],
    ['DLW_INVALID', () => min(nothing), /\[0, 3\]/],
    ['DLW_INVALID', () => max(a, a), /axis/],
    ['DLW_RANGE', () => cumsum(a, -3), /-3/],
    ['DLW_INVALID', () => cumsum(a, 0, { dtype: 'int32' }), /dtype/],
    ['DLW_OVERFLOW', () => nonzero(vast), /2147483648/],
    ['DLW_INVALID', () => arange(0, 1, 0), /step of 0/],
    ['DLW_INVALID', () => arange(0, 1, -0.5), /-0.5/],
    ['DLW_INVALID', () => arange(-1), /-1/],
    ['DLW_INVALID', () => arange(Infinity), /Infinity/],
    ['DLW_INVALID', () => arange('3'), /'3'/],
    ['DLW_RANGE', () => arange(2n ** 63n), /9223372036854775808/],
    ['DLW_OVERFLOW', () => arange(0, 1, 1e-300), /1e-300/],
    ['DLW_NO_MEMORY', () => arange(1e12)],
    ['DLW_INVALID', () => normalize(a, -1, { eps: -1 }), /-1/],
    ['DLW_INVALID', () => normalize(a, { eps: 1 }), /axis/],
    ['DLW_INVALID', () => meanPool(cube, a), /\[2, 4, 3\] and \[2, 3\]/],
    ['DLW_INVALID', () => meanPool(a, a), /\[N, T, D\]/],
  ];
  const { liveBytes } = memoryStats();
  for (const [code, call, message] of refusals) refuses(code, call, message);
  assert.equal(memoryStats().liveBytes, liveBytes);
  assert.deepEqual(out.flatten().toArray(), Array(6).fill(7));
});
