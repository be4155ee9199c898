import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as dlw from '../../js/index.js';
import { range, refuses, ROOT } from '../support/common.js';
import { REALS } from '../support/dtypes.js';
import { seeded } from '../support/random.js';

const { Tensor, dataSize, device, dtypeInfo, stridesFromShape } = dlw;

test('each entry point exports just its promised names', async () => {
  const names = async (path) => Object.keys(await import(`../../js/${path}index.js`)).join(' ');
  assert.equal(
    await names(''),
    'DLDataTypeCode DLDeviceType DLPACK_VERSION Tensor allClose concat configure dataSize device dtypeInfo equals memoryStats pad releaseDLPack scope stack stridesFromShape take unfold wasmMemory',
  );
  assert.equal(
    await names('image/'),
    'CLIP IMAGENET TURBO VIRIDIS placement preprocess preprocessFrom putAlpha readFrames readPixels toPixels',
  );
  assert.equal(
    await names('audio/'),
    'createAudioProcessor createAudioStream encodeWav fbank istft melSpectrogram readAudio resample stft',
  );
  assert.equal(
    await names('math/'),
    'abs add arange ceil clamp cumsum div eq exp floor ge gt le log lt matmul max maximum mean meanPool min minimum mul ne neg nonzero norm normalize pow round search sqrt std sub sum tanh where',
  );
  assert.equal(
    await names('interop/'),
    'fromNdarray fromOnnx fromTfjs fromTransformers toNdarray toOnnx toTfjs toTransformers',
  );
  assert.equal(
    await names('postprocess/'),
    'argmax argmin connectedComponents ctcDecode decodeYolo findContours interpolate logSoftmax minAreaRect minmax nms sample segment sigmoid softmax textBoxes threshold topk',
  );
  assert.equal(
    await names('processors/'),
    'createProcessor createVideoProcessor postProcessDepthEstimation postProcessMasks postProcessObjectDetection postProcessPanopticSegmentation postProcessPoseEstimation postProcessSemanticSegmentation',
  );
  assert.equal(await names('quantize/'), 'dequantize dequantizeBlocks quantize');
  assert.equal(
    await names('files/'),
    'createSafetensorsWriter encodeNpy encodeNpz encodeSafetensors openGguf openNpy openNpz openOnnx openSafetensors openTensors openTorch',
  );
});

test('the package and the C header have one version', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const parts = ['MAJOR', 'MINOR', 'PATCH'].map(
    (part) => new RegExp(`#define DLW_VERSION_${part} (\\d+)`).exec(read('include/dlw/dlw.h'))[1],
  );
  assert.equal(parts.join('.'), JSON.parse(read('package.json')).version);
});

test('a new tensor is row-major, aligned and on the CPU', () => {
  const t = Tensor.zeros([10, 8, 4, 2], 'int16');
  assert.deepEqual(
    [t.strides, t.ndim, t.numel(), t.nbytes, t.size(-1), t.stride(0)],
    [[64, 8, 2, 1], 4, 640, 1280, 2, 64],
  );
  assert.ok(
    t.is_contiguous() &&
      t.isContiguous() &&
      t.isAligned(64) &&
      Object.isFrozen(t.shape) &&
      Object.isFrozen(t.strides),
  );
  assert.equal(String(t.device), 'cpu:0');
  assert.deepEqual(
    [2, 4].map((bytes) => t.slice(0, 0, 0, 1).isAligned(bytes)),
    [true, false],
  );
  refuses('DLW_RANGE', () => t.size(4), /axis 4/);
  refuses('DLW_INVALID', () => new Tensor([1]));
});

test('contiguity ignores axes of size 1, and holds for any empty tensor', () => {
  const sliced = Tensor.zeros([4, 4, 4]).slice([1, 3], null, [1, 3]);
  assert.deepEqual(
    [sliced.shape, sliced.strides, sliced.numel(), sliced.is_contiguous()],
    [[2, 4, 2], [16, 4, 1], 16, false],
  );
  for (const [shape, strides] of [
    [
      [4, 0, 4],
      [0, 0, 0],
    ],
    [
      [4, 0, 4],
      [0, 4, 1],
    ],
    [
      [1, 2, 3],
      [-6, 3, 1],
    ],
  ]) {
    const t = Tensor.emptyStrided(shape, strides);
    assert.deepEqual([t.is_contiguous(), t.strides, t.readonly], [true, strides, false]);
  }
  assert.ok(Tensor.zeros([1, 3]).transpose().is_contiguous());
  assert.deepEqual(stridesFromShape([4, 0, 4]), [0, 4, 1]);
  assert.deepEqual(stridesFromShape(new BigInt64Array([2n, 2n ** 40n, 3n])), [3 * 2 ** 40, 3, 1]);
});

test('packed elements share bytes', () => {
  const sizes = [
    ['uint1', [1], 1],
    ['uint1', [8], 1],
    ['uint1', [9], 2],
    ['bool', [9], 9],
    ['int4', [3, 3], 5],
    ['float6_e2m3fn', [5], 4],
  ];
  for (const [dtype, shape, nbytes] of sizes) {
    assert.equal(Tensor.empty(shape, dtype).nbytes, nbytes, `${dtype}[${shape}]`);
  }
});

test('a size past 32 bits is exact as metadata, and refused as an allocation', () => {
  for (const [shape, dtype, nbytes] of [
    [[1073741825], 'float32', 4294967300],
    [[65536, 65536], 'uint8', 4294967296],
    [[2 ** 32 - 20], 'uint8', 2 ** 32 - 20],
  ]) {
    assert.equal(Tensor.meta(shape, dtype).nbytes, nbytes);
    refuses(
      'DLW_NO_MEMORY',
      () => Tensor.empty(shape, dtype),
      new RegExp(`${nbytes} bytes.*liveBytes \\d+,`),
    );
  }
});

test('sizes agree with BigInt arithmetic around 2^31, 2^32, 2^53 and 2^63', () => {
  const { below } = seeded(1);
  for (const dtype of [...REALS, 'complex128', 'int3', 'float6_e3m2fnx3', 'float64x65535']) {
    const { bits, lanes } = dtypeInfo(dtype);
    const width = BigInt(bits * lanes);
    for (const edge of [31n, 32n, 53n, 63n].flatMap((power) => [
      2n ** power,
      (2n ** power * 8n) / width,
    ])) {
      for (const numel of [-9, -1, 0, 1, below(99) - 50].map((step) => edge + BigInt(step))) {
        const nbytes = (numel * width + 7n) / 8n;
        const check = (limit, expected, call) =>
          numel < limit && nbytes < limit
            ? assert.equal(call(), expected, `${numel} ${dtype}`)
            : refuses('DLW_OVERFLOW', call);
        check(2n ** 63n, nbytes, () => dataSize(numel, dtype));
        check(2n ** 53n, Number(nbytes), () => dataSize(Number(numel), dtype));
        check(2n ** 53n, Number(nbytes), () => Tensor.meta([1, numel], dtype).nbytes);
      }
    }
  }
});

test('bad shapes are refused by cause', () => {
  for (const shape of [[-1], [1.5], [NaN], ['2'], 3, null, [-(2 ** 60)]]) {
    refuses('DLW_INVALID', () => Tensor.zeros(shape));
  }
  for (const shape of [
    [2 ** 53],
    [2 ** 27, 0, 2 ** 27],
    [2 ** 52],
    [2n ** 70n],
    Array(33).fill(1),
    Array(1000).fill(1),
  ]) {
    refuses('DLW_OVERFLOW', () => Tensor.zeros(shape));
  }
  assert.equal(Tensor.zeros(Array(32).fill(1)).ndim, 32);
  refuses('DLW_OVERFLOW', () => Tensor.zeros(Array(32).fill(1)).unsqueeze(0));
  refuses('DLW_INVALID', () => Tensor.emptyStrided([2, 2], [1]), /2 strides/);
  refuses('DLW_INVALID', () => Tensor.meta([2], 'int8', { stride: [1] }), /'stride'/);
  refuses('DLW_INVALID', () => dataSize(-1, 'int8'));
  assert.equal(Tensor.meta([2], 'int8', { other: undefined }).nbytes, 2);
});

test('dtype names are read in all their spellings', () => {
  const spellings = {
    F16: 'float16',
    bf16: 'bfloat16',
    f32x4: 'float32x4',
    Float4_E2M1FN_x2: 'float4_e2m1fnx2',
    int8x1: 'int8',
    UINT3: 'uint3',
    handle64: 'handle64',
  };
  for (const [name, canonical] of Object.entries(spellings)) {
    assert.equal(dtypeInfo(name).name, canonical);
  }
  assert.deepEqual(dtypeInfo('float6_e2m3fnx3'), {
    name: 'float6_e2m3fnx3',
    code: 15,
    bits: 6,
    lanes: 3,
    itemsize: 3,
  });
  for (const name of REALS) {
    assert.equal(dtypeInfo({ ...dtypeInfo(name), name: undefined }).name, name);
  }
  for (const [key, code] of Object.entries(dlw.DLDataTypeCode).slice(7)) {
    assert.equal(dtypeInfo(key.slice(3)).code, code);
  }
  refuses('DLW_INVALID', () => dtypeInfo('i8'), /int8.*int64/);
  refuses('DLW_INVALID', () => dtypeInfo('u4'), /uint4.*uint32/);
  refuses('DLW_INVALID', () => dtypeInfo('float'), /float32.*float64/);
  refuses('DLW_INVALID', () => dtypeInfo('int8\0\x1b[2J'), /'int8\\u0000\\u001b\[2J'/);
  const bad = [
    '',
    'int0',
    'int65',
    'int08',
    'float32x0',
    'float32x65536',
    'int8x',
    ' int8',
    'é'.repeat(999),
    '\n'.repeat(999),
    5,
    null,
    { code: 2, bits: 8 },
    { code: 258, bits: 32 },
  ];
  for (const name of bad) refuses('DLW_INVALID', () => dtypeInfo(name));
});

test('devices are read by name and by code', () => {
  assert.deepEqual(device('cuda:1'), { type: 'cuda', index: 1, code: 2 });
  assert.deepEqual([`${device('CUDA', 1)}`, inspect(device(15, 2))], ['cuda:1', 'webgpu:2']);
  for (const [key, code] of Object.entries(dlw.DLDeviceType)) {
    assert.equal(device(code).type.replace('_', ''), key.slice(3).toLowerCase());
    assert.equal(device(device(code).type).code, code);
  }
  for (const args of [
    ['gpu'],
    [5],
    ['cuda:-1'],
    ['cuda', -1],
    ['cuda:1', 2],
    ['cuda:4294967296'],
    [null],
  ]) {
    refuses('DLW_INVALID', () => device(...args));
  }
});

test('a meta tensor has every view and no data', () => {
  const t = Tensor.meta([128256, 65536], 'float4_e2m1fn', { device: 'cuda:1' });
  const view = t.slice([100001, null], [1, null, 2]).transpose();
  assert.deepEqual(
    [t.nbytes, view.offset, view.strides, `${view.device}`, view.isMeta],
    [4202692608, 100001 * 65536 + 1, [2, 65536], 'cuda:1', true],
  );
  assert.equal(`${t.flatten().contiguous().device}`, 'cuda:1');
  assert.equal(t.asStrided([2], [2 ** 50], -5).offset, -5);
  for (const call of [
    () => t.data,
    () => t.get(0, 0),
    () => t.clone(),
    () => view.contiguous(),
    () => view.flatten(),
    () => t.fill(0),
    () => t.toBytes(),
    () => t.toArray(),
    () => t.dataPtr(),
    () => t.toDLPack(),
  ]) {
    refuses('DLW_NO_DATA', call);
  }
  refuses('DLW_OVERFLOW', () => Tensor.meta([4], 'uint8', { strides: [2 ** 52] }).slice(3));
  refuses('DLW_OVERFLOW', () => Tensor.meta([2 ** 40], 'uint8', { strides: [2 ** 40] }));
});

test('toString shows at most 100 values, and never throws', () => {
  const t = Tensor.from([
    [0.1, -0],
    [NaN, 3],
  ]);
  assert.equal(inspect(t), 'Tensor(float32, shape [2, 2], strides [2, 1]) [[0.1, -0], [NaN, 3]]');
  assert.match(`${Tensor.from(range(500), 'int32')}`, /98, 99, \.\.\.\]$/);
  assert.match(`${Tensor.from([[1, -2]], 'complex64')}`, /\[1-2i\]$/);
  assert.match(`${Tensor.from(true).broadcastTo([2 ** 25, 2 ** 25])}`, /true, \.\.\.\], \.\.\.\]$/);
  assert.match(`${Tensor.zeros([2 ** 40, 0])}`, /\[\]$/);
  assert.match(`${Tensor.zeros([1], 'int3')}`, /^Tensor\(int3/);
  assert.match(`${Tensor.meta([1])}`, /meta on cpu:0/);
  t.dispose();
  assert.match(`${t}`, /disposed/);
});
