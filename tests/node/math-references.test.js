// dlpack-wasm/math against the values that PyTorch and NumPy recorded, and against exact sums.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { equals, scope, Tensor } from '../../js/index.js';
import * as math from '../../js/math/index.js';
import { argumentsOf, scrambledZeros } from '../support/arithmetic.js';
import { cases, refuses } from '../support/common.js';
import { REALS } from '../support/dtypes.js';
import { digest, noise, seeded } from '../support/random.js';

const CASES = cases('arithmetic').map((item, number) => ({ ...item, number }));
const ELEMENTWISE = [
  ...['add', 'sub', 'mul', 'div', 'pow', 'minimum', 'maximum', 'where', 'clamp'],
  ...['eq', 'ne', 'lt', 'le', 'gt', 'ge'],
  ...['neg', 'abs', 'floor', 'ceil', 'round', 'sqrt', 'exp', 'log', 'tanh'],
];
const ALONG_AXES = ['sum', 'mean', 'min', 'max', 'std', 'norm', 'cumsum', 'normalize', 'meanPool'];
/** PyTorch leaves open which of 0 and -0 these give. */
const ORDERING = ['minimum', 'maximum', 'clamp', 'min', 'max'];
const TOLERANCES = { float16: 2 ** -10, bfloat16: 2 ** -7, float32: 1e-6, float64: 1e-14 };

const valuesOf = (tensor) => tensor.to('float64').data.slice();

function digestOf(name, result) {
  if (!(result.dtype in TOLERANCES)) return digest(result.toBytes());
  const values = valuesOf(result);
  const bits = new BigUint64Array(values.buffer);
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) bits[i] = 0x7ff8n << 48n;
    else if (values[i] === 0 && ORDERING.includes(name)) values[i] = 0;
  }
  return digest(values);
}

function checkResult(item, result) {
  const label = JSON.stringify(item);
  assert.deepEqual([result.dtype, result.shape], [item.dtype, item.shape], label);
  assert.ok(result.isContiguous, label);
  if (item.digest) return assert.equal(digestOf(item.name, result), item.digest, label);
  const actual = valuesOf(result);
  const expected = item.values.split(' ').filter(Boolean).map(Number);
  // Long float64 sums differ by their order.
  const tolerance = Math.max(TOLERANCES[item.dtype], 'scale' in item ? 1e-12 : 0);
  expected.forEach((wanted, i) => {
    const value = actual[Math.floor((i * actual.length) / expected.length)];
    const bound = tolerance * (item.scale ?? Math.max(1, Math.abs(wanted)));
    const isClose = Number.isFinite(wanted) && Math.abs(value - wanted) <= bound;
    assert.ok(isClose || Object.is(value, wanted), `${value} is not ${wanted} in ${label}`);
  });
}

/** `out` and `dtype` give what `to` makes of the result, even over an operand. */
function checkTargets(item, values, result, random) {
  const call = (options) => math[item.name](...values, options);
  const dtype = random.pick(REALS);
  const out = scrambledZeros(result.shape, dtype, random);
  const label = `${dtype} from ${JSON.stringify(item)}`;
  assert.ok(equals(random.below(2) ? call({ out }) : call({ dtype }), result.to(dtype)), label);

  const operand = values.find((value) => `${value?.shape}` === `${result.shape}`);
  if (!operand) return;
  const over = operand.ndim > 0 && random.below(2) ? operand.flip(-1) : operand;
  assert.equal(call({ out: over }), over);
  assert.ok(equals(over, result.to(over.dtype)), `in place: ${label}`);
}

for (const name of [...ELEMENTWISE, ...ALONG_AXES, 'nonzero', 'arange']) {
  test(`${name} agrees with PyTorch and NumPy, in every dtype and layout`, () => {
    const items = CASES.filter((item) => item.name === name);
    assert.ok(items.length >= 40);
    const random = seeded(items[0].number);
    for (const item of items) {
      scope(() => {
        const values = argumentsOf(item.arguments, item.number, random);
        if (item.error) return refuses(item.error, () => math[name](...values, item.options));
        const result = math[name](...values, item.options);
        checkResult(item, result);
        if (ELEMENTWISE.includes(name)) checkTargets(item, values, result, random);
      });
    }
  });
}

test('a float32 sum of 2^26 values keeps its digits along each axis', () => {
  const side = 2 ** 13;
  // Multiples of 2^-24 below 1, so that a double holds every sum of them.
  const words = new Uint32Array(noise('long sums', 4 * side).buffer);
  const row = Float32Array.from(words, (word) => (word >>> 8) / 2 ** 24);
  const rowSum = row.reduce((a, b) => a + b);
  scope(() => {
    const square = Tensor.from(row).broadcastTo([side, side]).clone();
    const twice = square.view([1, -1]).broadcastTo([2, side * side]);
    const sums = [
      [math.sum(square), () => rowSum * side],
      [math.sum(square, 0), (i) => row[i] * side],
      [math.sum(square, 1), () => rowSum],
      [math.sum(twice, 1), () => rowSum * side],
      [math.sum(twice.transpose(), 0), () => rowSum * side],
      [
        math.sum(square.view([-1, 2]), 0),
        (column) => row.reduce((sum, value, i) => sum + (i % 2 === column ? value : 0), 0) * side,
      ],
    ];
    for (const [result, exact] of sums) {
      result.data.forEach((value, i) => assert.equal(value, Math.fround(exact(i))));
    }
  });
});
