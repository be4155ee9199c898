import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dtypeInfo, scope, Tensor } from '../../js/index.js';
import { cases, range, refuses } from '../support/common.js';
import { INTEGERS, NARROW_FLOATS, pickBits, REALS } from '../support/dtypes.js';
import { digest, noise } from '../support/random.js';

/** Every code in order. The first test holds what they decode to against ml_dtypes. */
function allCodes(dtype) {
  const { bits } = dtypeInfo(dtype);
  const codes = Uint16Array.from(range(2 ** bits));
  const bytes = pickBits(
    new Uint8Array(codes.buffer),
    1,
    range(2 ** bits * bits).map((i) => Math.floor(i / bits) * 16 + (i % bits)),
  );
  return Tensor.fromBytes(bytes, [2 ** bits], dtype);
}

const withOneNaN = (tensor) =>
  tensor
    .to('float32')
    .toTypedArray()
    .map((x) => (Number.isNaN(x) ? NaN : x));

test('every code decodes, and random floats round, as in ml_dtypes', () => {
  const inputs = Tensor.from(
    new Float32Array(noise('floats', 800000).buffer).filter((x) => Math.abs(x) >= 2 ** -126),
  );
  for (const { dtype, decoded, rounded } of cases('floats')) {
    assert.equal(digest(withOneNaN(allCodes(dtype))), decoded, dtype);
    assert.equal(digest(withOneNaN(inputs.to(dtype))), rounded, dtype);
  }
});

/** Rounds by searching a narrow float's values, in exact arithmetic. */
function narrowModel(dtype) {
  const all = allCodes(dtype).toArray();
  const values = all.slice(
    0,
    all.findIndex((x) => !Number.isFinite(x) || Object.is(x, -0)),
  );
  const max = values.at(-1);
  const isPowers = dtype.includes('e8m0');
  const hasNaN = all.includes(NaN);
  const hasSignedZero = all.some((x) => Object.is(x, -0));
  const overflow = all.includes(Infinity) ? Infinity : hasNaN ? NaN : max;
  const next = isPowers ? 2 * max : 2 * max - values.at(-2);
  const ties = values.map((value, i) => (value + (values[i + 1] ?? next)) / 2);
  const round = (x, saturate) => {
    if (Number.isNaN(x)) return hasNaN ? NaN : 0;
    if (isPowers && x <= 0) return NaN;
    const isNegative = x < 0 || Object.is(x, -0);
    const magnitude = isNegative ? -x : x; // a bigint compares exactly with a number
    let code = 0;
    for (let step = 2 ** 15; step >= 1; step /= 2) {
      if (magnitude >= ties[code + step - 1]) code += step;
    }
    if (code % 2 === 1 && !isPowers && magnitude <= ties[code - 1]) code--;
    const result = values[code] ?? (saturate ? max : overflow);
    return isNegative && (result !== 0 || hasSignedZero) ? -result : result;
  };
  return { round, landmarks: [...values, ...ties] };
}

const MODELS = Object.fromEntries(NARROW_FLOATS.map((dtype) => [dtype, narrowModel(dtype)]));

function bigintToFloat32(x) {
  const magnitude = x < 0n ? -x : x;
  const unit = 1n << BigInt(Math.max(magnitude.toString(2).length - 24, 0));
  const up = 2n * (magnitude % unit) + ((magnitude / unit) % 2n) > unit;
  return Math.sign(Number(x)) * Number((magnitude / unit + BigInt(up)) * unit);
}

/** What a cast must give, from the rules alone. */
function expectedCast(value, from, to, saturate) {
  const x = typeof value === 'boolean' ? Number(value) : value;
  if (to === 'bool') return Number(x) !== 0;
  if (to in MODELS) return MODELS[to].round(x, saturate);
  if (!INTEGERS.includes(to)) {
    const max = to === 'float32' ? (2 - 2 ** -23) * 2 ** 127 : Number.MAX_VALUE;
    const rounded =
      to === 'float64' ? Number(x) : typeof x === 'bigint' ? bigintToFloat32(x) : Math.fround(x);
    return saturate ? Math.min(Math.max(rounded, -max), max) : rounded;
  }
  const { bits } = dtypeInfo(to);
  const min = to.startsWith('u') ? 0n : -(2n ** BigInt(bits - 1));
  const max = min + 2n ** BigInt(bits) - 1n;
  const clamps = saturate || from.includes('float');
  const whole =
    clamps && x > max
      ? max
      : clamps && x < min
        ? min
        : BigInt(typeof x === 'bigint' ? x : Math.trunc(x) || 0);
  const wrapped = min < 0n ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole);
  return bits === 64 ? wrapped : Number(wrapped);
}

function checkCast(source, to, saturate, values = source.toArray()) {
  const actual = scope(() => source.to(to, { saturate }).toArray());
  values.forEach((value, i) => {
    const expected = expectedCast(value, source.dtype, to, saturate);
    if (!Object.is(actual[i], expected)) {
      assert.fail(
        `${source.dtype} ${value} to ${to}, saturate ${saturate}: ${actual[i]}, not ${expected}`,
      );
    }
  });
}

/** Each value, and the floats on both sides of it, with both signs. */
function withNeighbours(values, Floats, Bits) {
  const floats = Floats.from(values.flatMap((x) => [x, x, x, -x, -x, -x]));
  const bits = new Bits(floats.buffer);
  bits.forEach((_, i) => (bits[i] += bits[i].constructor((i % 3) - 1)));
  return Tensor.from(floats);
}

for (const dtype of NARROW_FLOATS) {
  test(`${dtype} is right at every value, every tie and the overflow edge`, () => {
    const landmarks = [...MODELS[dtype].landmarks, 1e-300, 1e-45, 1e300, Infinity, NaN];
    for (const source of [
      withNeighbours(landmarks, Float32Array, Uint32Array),
      withNeighbours(landmarks, Float64Array, BigUint64Array),
    ]) {
      for (const saturate of [false, true]) checkCast(source, dtype, saturate);
    }
  });
}

test('every pair of real dtypes follows the rules, in bulk and one by one', () => {
  const powers = range(65).map((power) => 2n ** BigInt(power));
  const nearTies = powers
    .slice(26, 63)
    .flatMap((power) => [4n, 8n, 11n, 24n].map((shift) => power + (power >> shift) + 1n));
  const integers = [...powers.flatMap((power) => [power - 1n, power]), ...nearTies].flatMap((x) => [
    x,
    -x,
  ]);
  const edges = Tensor.from(BigInt64Array.from(integers));
  const floatEdges = withNeighbours(
    [...powers.map(Number), 0, 0.5, 1.5, 254.9, Infinity],
    Float64Array,
    BigUint64Array,
  );
  for (const from of REALS) {
    const random = Tensor.fromBytes(noise(from, 8 * dtypeInfo(from).bits), [64], from);
    for (const source of [random, (from.includes('float') ? floatEdges : edges).to(from)]) {
      const values = source.toArray();
      for (const to of REALS) {
        for (const saturate of [false, true]) checkCast(source, to, saturate, values);
        for (let start = 0; start < values.length; start += 45) {
          checkCast(source.slice([start, start + 15]), to, false, values.slice(start, start + 15));
        }
      }
    }
  }
});

test('known traps of rounding and overflow', () => {
  const halves = Tensor.from([0.499994, 7.9999999, 2 ** -25, 2 ** -25 * (1 + 2 ** -52)], 'float16');
  assert.deepEqual([...halves.data], [0x3800, 0x4800, 0, 1]);
  assert.equal(
    Tensor.from(1 + 2 ** -8 + 2 ** -40, 'float64')
      .to('bfloat16')
      .get(),
    1.0078125,
  );
  const large = Tensor.from([464, 465, 1000]);
  assert.deepEqual(large.to('float8_e4m3fn').toArray(), [448, NaN, NaN]);
  assert.deepEqual(large.to('float8_e4m3fn', { saturate: true }).toArray(), [448, 448, 448]);
  assert.deepEqual(
    Tensor.from([
      [0, 1, 2],
      [3, 4, 5],
    ])
      .transpose()
      .to('int8')
      .toArray(),
    [
      [0, 3],
      [1, 4],
      [2, 5],
    ],
  );
  refuses('DLW_INVALID', () => large.to('int8', { saturate: 1 }));
});

test('complex numbers come from reals, and go to complex or bool', () => {
  for (const complex of ['complex64', 'complex128']) {
    const values = range(40).map((i) => i - 7);
    for (const from of ['int8', 'int64', 'float16', 'float64']) {
      assert.deepEqual(
        Tensor.from(values, from).to(complex).toArray(),
        values.map((x) => [x, 0]),
      );
    }
    const t = Tensor.from(
      [
        [-0, -0],
        [0, 2],
        [NaN, 0],
        [Infinity, -1.5],
      ],
      complex,
    );
    assert.deepEqual(t.to('bool').toArray(), [false, true, true, true]);
    for (const to of ['complex64', 'complex128']) {
      assert.deepEqual(t.flip(0).to(to).toArray(), t.toArray().reverse());
    }
    assert.deepEqual(t.to('complex64', { saturate: true }).get(3), [
      (2 - 2 ** -23) * 2 ** 127,
      -1.5,
    ]);
    refuses('DLW_UNSUPPORTED', () => t.to('float64'), /imaginary/);
  }
});
