import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import '@tensorflow/tfjs-backend-cpu';
import * as transformers from '@huggingface/transformers';
import * as tf from '@tensorflow/tfjs-core';
import ndarray from 'ndarray';
import * as ort from 'onnxruntime-web';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import {
  fromNdarray,
  fromOnnx,
  fromTfjs,
  fromTransformers,
  toNdarray,
  toOnnx,
  toTfjs,
  toTransformers,
} from '../../js/interop/index.js';
import { coded, fixture, range, refuses, runAlone } from '../support/common.js';

transformers.env.allowRemoteModels = false;
ort.env.wasm.numThreads = 1;
tf.enableProdMode();

/** [[1, 4], [-2, 5], [3, 0]], not contiguous. */
const strided = (dtype) =>
  Tensor.from([
    [3, -2, 1],
    [0, 5, 4],
  ])
    .to(dtype)
    .flip(1)
    .transpose();

test('models run in onnxruntime-web, from views and back', async () => {
  const runs = [
    [
      'negate-float32',
      'float32',
      [
        [-1, -4],
        [2, -5],
        [-3, -0],
      ],
    ],
    [
      'negate-int64',
      'int64',
      [
        [-1n, -4n],
        [2n, -5n],
        [-3n, 0n],
      ],
    ],
    [
      'not-bool',
      'bool',
      [
        [false, false],
        [false, false],
        [false, true],
      ],
    ],
    [
      'transpose-float16',
      'float16',
      [
        [1, -2, 3],
        [4, 5, 0],
      ],
    ],
    [
      'widen-int4',
      'int4',
      [
        [1, 4],
        [-2, 5],
        [3, 0],
      ],
    ],
  ];
  for (const [model, dtype, expected] of runs) {
    const session = await ort.InferenceSession.create(
      readFileSync(fixture(`models/${model}.onnx`)),
      { logSeverityLevel: 3 },
    );
    const { y } = await session.run({ x: toOnnx(strided(dtype), ort) });
    assert.deepEqual(fromOnnx(y).toArray(), expected);
    await session.release();
  }
});

test("onnxruntime's tensors get its own forms, on buffers of their own", () => {
  const half = toOnnx(strided('float16'), ort);
  assert.deepEqual(
    [
      half.data.BYTES_PER_ELEMENT,
      half.data.buffer.constructor,
      half.dims,
      Object.isFrozen(half.dims),
    ],
    [2, ArrayBuffer, [3, 2], false],
  );
  assert.deepEqual(toOnnx(Tensor.from([1, -2, 3], 'int4'), ort).data, new Uint8Array([0xe1, 0x03]));
  assert.equal(fromOnnx(toOnnx(Tensor.from(2n), ort)).get(), 2n);
  refuses('DLW_UNSUPPORTED', () => toOnnx(strided('bfloat16'), ort), /to\('float32'\)/);
  refuses('DLW_UNSUPPORTED', () => toOnnx(strided('uint1'), ort), /to\('uint8'\)/);
  refuses('DLW_UNSUPPORTED', () => fromOnnx(new ort.Tensor(['text'])), /string/);
  refuses('DLW_INVALID', () => toOnnx(strided('int8')), /second argument/);
  refuses('DLW_INVALID', () => fromOnnx(strided('int8')));
  half.dispose();
  refuses('DLW_DISPOSED', () => fromOnnx(half));
});

test('transformers.js computes on what it is given', () => {
  const given = toTransformers(strided('float32'), transformers);
  assert.deepEqual(fromTransformers(given.mul(2).permute(1, 0)).toArray(), [
    [2, -4, 6],
    [8, 10, 0],
  ]);
  assert.deepEqual(fromTransformers(toTransformers(strided('int64'), transformers)[1]).toArray(), [
    -2n,
    5n,
  ]);
});

test('TF.js computes on what it is given', async () => {
  for (const dtype of ['float32', 'int32', 'bool', 'complex64']) {
    const before = tf.memory().numTensors;
    const given = toTfjs(strided(dtype), tf);
    const back = await fromTfjs(given);
    assert.deepEqual([back.dtype, back.toArray()], [dtype, strided(dtype).toArray()]);
    given.dispose();
    assert.equal(tf.memory().numTensors, before);
    await assert.rejects(fromTfjs(given), coded('DLW_DISPOSED'));
  }
  assert.deepEqual((await fromTfjs(tf.sum(toTfjs(strided('int32'), tf), 1))).toArray(), [5, 3, 3]);
  assert.deepEqual(
    (await fromTfjs(tf.tensor(new Uint8Array([1, 2]), [2], 'int32'))).toArray(),
    [1, 2],
  );
  refuses('DLW_UNSUPPORTED', () => toTfjs(strided('uint8'), tf), /to\('int32'\)/);
  await assert.rejects(fromTfjs(tf.tensor(['text'])), coded('DLW_UNSUPPORTED'));
});

test('ndarray views of any strides come in, and views go out', () => {
  for (const data of [
    range(24),
    Int16Array.from(range(25), (x) => x - 1).subarray(1),
    Buffer.from(range(24)),
    BigInt64Array.from(range(24), BigInt),
  ]) {
    const view = ndarray(data, [2, 3, 4]).step(-1, 1, -2).pick(null, 1).transpose(1, 0);
    assert.deepEqual(fromNdarray(view).to('int8').toArray(), [
      [19, 7],
      [17, 5],
    ]);
    assert.equal(Number(fromNdarray(view.pick(1, 1)).get()), 5);
    refuses('DLW_RANGE', () => fromNdarray(ndarray(data, [5, 5])));
  }
  const given = toNdarray(strided('int8'), ndarray);
  assert.deepEqual([given.dtype, given.shape, given.get(1, 0)], ['int8', [3, 2], -2]);
  refuses('DLW_UNSUPPORTED', () => toNdarray(strided('float16'), ndarray), /to\('float32'\)/);
  refuses('DLW_UNSUPPORTED', () => fromNdarray(ndarray({ get() {}, set() {}, length: 1 }, [1])));
});

test('copy: false lends data, under its rules', () => {
  for (const [convert, module] of [
    [toOnnx, ort],
    [toTransformers, transformers],
  ]) {
    const t = Tensor.from([1, 2]);
    const lent = convert(t, module, { copy: false });
    t.set(0, 5);
    assert.deepEqual([...lent.data], [5, 2]);
    const kept = scope(() => convert(Tensor.from([3, 4]), module, { copy: false }));
    Tensor.from([9, 9]);
    assert.deepEqual([...kept.data], [3, 4]);
    refuses('DLW_LAYOUT', () => convert(t.flip(0), module, { copy: false }));
    refuses('DLW_INVALID', () => convert(t, module, { copy: 0 }));
  }
});

test('onnxruntime-web runs on a lent tensor, also after a collection and after growth', () => {
  const main = async ({ Tensor, memoryStats }, assert) => {
    const { fromOnnx, toOnnx } = await import('dlpack-wasm/interop');
    const ort = await import('./tests/node_modules/onnxruntime-web/dist/ort.node.min.mjs');
    ort.env.wasm.numThreads = 1;
    const runs = [
      ['negate-float32', 'float32', [[-1, -2]]],
      ['transpose-float16', 'float16', [[1], [2]]],
    ];
    for (const [model, dtype, expected] of runs) {
      const session = await ort.InferenceSession.create(`tests/fixtures/models/${model}.onnx`);
      const x = toOnnx(Tensor.from([[1, 2]], dtype), ort, { copy: false });
      for (let i = 0; i < 3; i++) await new Promise((done) => setTimeout(done, 1, globalThis.gc()));
      assert.equal(memoryStats().liveStorages, 1);
      Tensor.full([2 ** 20], 7).dispose();
      assert.deepEqual(fromOnnx((await session.run({ x })).y).toArray(), expected);
    }
  };
  runAlone(main, ['--expose-gc']);
});

test('a slice of a runtime tensor is all that is copied', () => {
  const data = Float32Array.from({ length: 2 * 3 * 4 }, (_, i) => i);
  const logits = { type: 'float32', dims: [2, 3, 4], data };
  for (const from of [fromOnnx, fromTransformers]) {
    scope(() => {
      const before = memoryStats().liveBytes;
      const last = from(logits, { slice: [1, -1] });
      assert.equal(memoryStats().liveBytes - before, 16);
      assert.deepEqual(last.toArray(), [20, 21, 22, 23]);
      const corners = from(logits, { slice: [null, 0, [null, null, -3]] });
      assert.deepEqual(corners.toArray(), [
        [3, 0],
        [15, 12],
      ]);
      assert.deepEqual(from(logits, { slice: [[2, null]] }).shape, [0, 3, 4]);
      assert.deepEqual([logits, logits].map(from)[1].shape, [2, 3, 4]);
    });
    refuses('DLW_RANGE', () => from(logits, { slice: [2] }));
    refuses('DLW_INVALID', () => from(logits, { slice: 1 }), /slice must be an array/);
    refuses('DLW_INVALID', () => from(logits, { rows: [1] }), /unknown key/);
    refuses('DLW_INVALID', () => from({ ...logits, dims: [2, 3, 3] }, { slice: [0] }), /72 bytes/);
  }
  const nibbles = {
    type: 'uint4',
    dims: [3, 3],
    data: Uint8Array.of(0x10, 0x32, 0x54, 0x76, 0x08),
  };
  assert.deepEqual(fromOnnx(nibbles, { slice: [1] }).toArray(), [3, 4, 5]);
  assert.deepEqual(fromOnnx(nibbles, { slice: [null, 2] }).toArray(), [2, 5, 8]);
});
