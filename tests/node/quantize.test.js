import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { dequantize, dequantizeBlocks, quantize } from '../../js/quantize/index.js';
import { cases, range, refuses } from '../support/common.js';
import { digest, noise, seeded } from '../support/random.js';

const recorded = (kind) => cases('quantized').filter((item) => item.kind === kind);
const product = (shape) => shape.reduce((a, b) => a * b, 1);
const floats = (tensor) => tensor.to('float32').toTypedArray();
const digestFloats = (tensor) => digest(floats(tensor).map((x) => (Number.isNaN(x) ? NaN : x)));
const blocksOf = ({ seed, count, nbytes }) => Tensor.from(noise(seed, count * nbytes));

test('dequantizeBlocks equals ggml in every encoding that it decodes', () => {
  const decoded = recorded('blocks').filter((item) => item.digest);
  assert.equal(decoded.length, 16);
  for (const item of decoded) {
    scope(() => {
      const values = dequantizeBlocks(blocksOf(item).view([3, 23, -1]), item.encoding);
      assert.deepEqual(values.shape, [3, 23, 29 * item.size]);
      assert.equal(digestFloats(values), item.digest, item.encoding);
    });
  }
});

test('blocks may have any strides and address, and are cast as `to` casts', () => {
  for (const item of recorded('blocks').filter(({ digest }) => digest)) {
    scope(() => {
      const { encoding, nbytes } = item;
      const rows = blocksOf({ ...item, count: 70 }).view([70, nbytes]);
      const expected = dequantizeBlocks(rows, encoding);
      const shifted = Tensor.zeros([70 * nbytes + 1], 'uint8').slice([1, null]);
      shifted.copyFrom(rows.flatten());
      for (const view of [shifted, rows.transpose().clone().transpose()]) {
        assert.equal(digestFloats(dequantizeBlocks(view, encoding)), digestFloats(expected));
      }
      for (const dtype of ['float16', 'bfloat16', 'float64', 'float4_e2m1fn']) {
        const cast = dequantizeBlocks(rows, encoding, { dtype });
        assert.equal(cast.dtype, dtype);
        assert.equal(digestFloats(cast), digestFloats(expected.to(dtype)), encoding + dtype);
      }
    });
  }
  assert.deepEqual(dequantizeBlocks(Tensor.zeros([0, 36], 'uint8'), 'Q4_0').shape, [0, 64]);
  assert.deepEqual(dequantizeBlocks(Tensor.zeros([2, 0], 'uint8'), 'Q4_K').shape, [2, 0]);
});

test('dequantizeBlocks refuses what is no row of known blocks', () => {
  const bytes = Tensor.zeros([2, 18], 'uint8');
  for (const { encoding } of recorded('blocks').filter((item) => !item.digest)) {
    refuses('DLW_UNSUPPORTED', () => dequantizeBlocks(bytes, encoding), new RegExp(encoding));
  }
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes, 'Q4'), /one of Q4_0, .*NVFP4, not 'Q4'/);
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes), /not undefined/);
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes, 'Q8_0'), /of 34, not uint8\[2, 18\]/);
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes.bitcast('int8'), 'Q4_0'), /not int8/);
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes.slice(0, 0), 'Q4_0'));
  refuses('DLW_INVALID', () => dequantizeBlocks(new Uint8Array(18), 'Q4_0'), /a Tensor/);
  refuses('DLW_INVALID', () => dequantizeBlocks(bytes, 'Q4_0', { type: 'f16' }), /unknown key/);
  refuses('DLW_UNSUPPORTED', () => dequantizeBlocks(bytes, 'Q4_0', { dtype: 'int8' }), /floats/);
  refuses('DLW_NO_DATA', () => dequantizeBlocks(Tensor.meta([18], 'uint8'), 'Q4_0'));
  refuses('DLW_NO_MEMORY', () => dequantizeBlocks(bytes.broadcastTo([2 ** 30, 2, 18]), 'Q4_0'));
});

test("quantize and dequantize equal ONNX's reference", () => {
  for (const { seed, dtype, shape, grid, block, codes, restored } of recorded('linear')) {
    scope(() => {
      const raw = new Int16Array(noise(seed, 2 * product(shape)).buffer);
      const values = Float32Array.from(raw, (x) => x >> (x & 15));
      const steps = noise(seed + 1, product(grid));
      const scales = Float32Array.from(steps, (x) => (x % 4 === 0 ? 2 : (x + 1) / 37));
      const zeros = noise(seed + 2, product(grid)).map((x) => (/int/.test(dtype) ? x % 2 : 0));
      const result = quantize(Tensor.from(values, { shape }), dtype, {
        scale: Tensor.from(scales, { shape: grid }),
        zeroPoint: Tensor.from([...zeros], { shape: grid, dtype }),
        block: block ?? undefined,
      });
      const label = `${dtype} [${shape}] [${grid}]`;
      assert.equal(result.values.dtype, dtype);
      assert.deepEqual(result.values.shape, shape);
      assert.equal(digestFloats(result.values), codes, label);
      assert.equal(digestFloats(dequantize(result.values, result)), restored, label);
    });
  }
});

/** The number of the block that each element lies in, row-major. */
function blockNumbers(shape, block) {
  let numbers = [0];
  shape.forEach((size, axis) => {
    const count = Math.ceil(size / block[axis]);
    numbers = numbers.flatMap((n) =>
      range(size).map((i) => n * count + Math.floor(i / block[axis])),
    );
  });
  return numbers;
}

test('each element gets the scale and zero point of its block, on any axes and strides', () => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 300; round++) {
    scope(() => {
      const shape = range(below(5)).map((axis) => pick([1, 2, 3, 8, axis < 2 ? 41 : 5]));
      const isBlocked = round % 2 === 0;
      const sizes = () => shape.map((size) => pick(isBlocked ? [1, 2, 4, 7, size, 99] : [1, size]));
      const blocks = isBlocked ? Array(2).fill(sizes()) : [sizes(), sizes()];
      const make = (dims, dtype) => {
        const numbers = Int8Array.from(range(product(dims)), () => below(16) - 8);
        const tensor = Tensor.from(numbers, { shape: dims, dtype });
        return { numbers, tensor: below(2) ? tensor : tensor.transpose().clone().transpose() };
      };
      const codes = make(shape, pick(['int4', 'int8', 'int32', 'float8_e4m3fn']));
      const [scale, zero] = blocks.map((block) => ({
        ...make(
          shape.map((size, axis) => Math.ceil(size / block[axis])),
          pick(['float16', 'float64', 'int4', 'int64']),
        ),
        at: blockNumbers(shape, block),
      }));
      const block = isBlocked ? blocks[0] : undefined;
      const values = dequantize(codes.tensor, {
        scale: scale.tensor,
        zeroPoint: zero.tensor,
        block,
      });
      const expected = Float32Array.from(
        codes.numbers,
        (code, i) => (code - zero.numbers[zero.at[i]]) * scale.numbers[scale.at[i]],
      );
      assert.deepEqual(values.toTypedArray(), expected, `[${shape}] by [${blocks.join('], [')}]`);

      const peaks = new Float32Array(scale.numbers.length);
      scale.at.forEach((at, i) => (peaks[at] = Math.max(peaks[at], Math.abs(expected[i]))));
      const chosen = quantize(values, 'int8', { block: blocks[0] }).scale;
      assert.deepEqual(chosen.shape, scale.tensor.shape);
      assert.deepEqual(
        chosen.toTypedArray(),
        peaks.map((peak) => peak / 127 || 1),
      );
    });
  }
});

test('quantize rounds half to even and saturates, and NaN gives the zero point', () => {
  const values = Tensor.from([0.5, 1.5, -2.5, 1e30, -1e30, Infinity, -Infinity, NaN, NaN]);
  const codes = (dtype, zeroPoint) => [
    ...floats(quantize(values, dtype, { scale: 1, zeroPoint }).values),
  ];
  assert.deepEqual(codes('uint8', 3), [3, 5, 1, 255, 0, 255, 0, 3, 3]);
  assert.deepEqual(codes('int2', -1), [-1, 1, -2, 1, -2, 1, -2, -1, -1]);
  assert.deepEqual(codes('float8_e5m2').slice(3), [57344, -57344, 57344, -57344, NaN, NaN]);
  assert.deepEqual(codes('float6_e2m3fn').slice(0, 7), [0.5, 1.5, -2.5, 7.5, -7.5, 7.5, -7.5]);
});

test('a chosen scale comes from the greatest finite magnitude', () => {
  const values = Tensor.from([3, -21, Infinity, NaN, 1]);
  for (const [dtype, greatest] of Object.entries({
    int2: 1,
    int4: 7,
    int16: 32767,
    float8_e4m3fn: 448,
    float8_e3m4: 15.5,
    float4_e2m1fn: 6,
  })) {
    const { scale, zeroPoint, block } = quantize(values, dtype);
    assert.deepEqual([scale.shape, scale.dtype, zeroPoint, block], [[], 'float32', 0, undefined]);
    assert.equal(scale.get(), Math.fround(21 / greatest));
  }
  for (const flat of [[], [0, -0], [NaN], [1e-45]]) {
    assert.equal(quantize(Tensor.from(flat), 'int8').scale.get(), 1);
  }
  assert.deepEqual(quantize(Tensor.zeros([0, 5]), 'int8', { block: [1, 2] }).scale.shape, [0, 3]);
});

test('numbers, powers of two and other result dtypes serve', () => {
  const codes = Tensor.from([1, -6, 0.5, 3], 'float4_e2m1fn');
  const scale = Tensor.from([0.25, 1024], 'float8_e8m0fnu');
  const half = dequantize(codes, { scale, block: [2], dtype: 'float16' });
  assert.deepEqual([half.dtype, ...floats(half)], ['float16', 0.25, -1.5, 512, 3072]);
  const many = dequantize(Tensor.zeros([5000], 'uint8'), { scale: 0.1, zeroPoint: 7.5 });
  assert.deepEqual(floats(many), new Float32Array(5000).fill(-7.5 * Math.fround(0.1)));
  const { values, ...rest } = quantize(Tensor.from([1, 1, 1]), 'int4', { scale: 1, block: [2] });
  assert.deepEqual(rest, { scale: 1, zeroPoint: 0, block: [2] });
  assert.deepEqual([...values.data], [0x11, 0x01]);
});

test('bad arguments are refused by name, and leak nothing', () => {
  const x = Tensor.zeros([4, 6]);
  const [four, complex, gone] = [Tensor.zeros([4]), Tensor.zeros([1], 'complex64'), x.clone()];
  const high = Tensor.from([0, 0, 0, 0, 0, 8]);
  gone.dispose();
  const before = memoryStats().liveBytes;
  for (const [code, message, call] of [
    ['DLW_INVALID', /scale must be a number or a Tensor/, () => dequantize(x)],
    ['DLW_INVALID', /scale must be/, () => dequantize(x, { scale: [1] })],
    ['DLW_INVALID', /scale must be/, () => quantize(x, 'int8', { scale: null })],
    ['DLW_INVALID', /unknown key 'axis'/, () => dequantize(x, { scale: 1, axis: 0 })],
    ['DLW_INVALID', /\[4\] does not broadcast to \[4, 6\]/, () => dequantize(x, { scale: four })],
    ['DLW_INVALID', /zeroPoint \[4\]/, () => quantize(x, 'int8', { zeroPoint: four })],
    ['DLW_INVALID', /shape \[4, 2\]/, () => dequantize(x, { scale: four, block: [1, 4] })],
    ['DLW_INVALID', /each axis/, () => quantize(x, 'int8', { block: [2] })],
    ['DLW_INVALID', /each axis/, () => dequantize(x, { scale: 1, block: range(99) })],
    ['DLW_INVALID', /at least 1, not 0/, () => quantize(x, 'int8', { block: [1, 0] })],
    ['DLW_INVALID', /block must be an array/, () => quantize(x, 'int8', { block: 32 })],
    ['DLW_INVALID', /needs a scale/, () => quantize(x, 'uint8')],
    ['DLW_INVALID', /0 for float8_e5m2, not 1/, () => quantize(x, 'float8_e5m2', { zeroPoint: 1 })],
    ['DLW_INVALID', /not 0.5/, () => quantize(x, 'int8', { zeroPoint: 0.5 })],
    ['DLW_RANGE', /value of int4, not 8/, () => quantize(x, 'int4', { zeroPoint: high })],
    ['DLW_UNSUPPORTED', /complex64/, () => quantize(complex, 'int8')],
    ['DLW_UNSUPPORTED', /complex64/, () => dequantize(x, { scale: 1, zeroPoint: complex })],
    ['DLW_UNSUPPORTED', /floats/, () => dequantize(x, { scale: 1, dtype: 'int32' })],
    ['DLW_NO_DATA', /meta/, () => dequantize(Tensor.meta([2], 'int8'), { scale: 1 })],
    ['DLW_DISPOSED', /disposed/, () => dequantize(x, { scale: gone })],
    ...['uint1', 'int3', 'int32', 'bool', 'float16', 'float8_e8m0fnu', 'int8x2'].map((dtype) => [
      'DLW_UNSUPPORTED',
      /cannot quantize to/,
      () => quantize(x, dtype, { scale: 1 }),
    ]),
  ]) {
    refuses(code, call, message);
  }
  assert.ok(memoryStats().liveBytes <= before);
});
