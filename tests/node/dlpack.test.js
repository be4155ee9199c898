import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dtypeInfo, memoryStats, releaseDLPack, Tensor, wasmMemory } from '../../js/index.js';
import { needs, range, refuses, ROOT } from '../support/common.js';
import { pickBits, positionsOf } from '../support/dtypes.js';
import { noise } from '../support/random.js';

const STRUCT = 16;
const DATA = 1024;

/** A memory with a DLManagedTensorVersioned at STRUCT, laid out as dlpack.h has it on wasm32. */
function foreign({
  shape,
  strides,
  dtype = 'float32',
  bytes = new Float32Array(range(6)),
  byteOffset = 0,
  flags = 0,
  device = 1,
}) {
  const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(bytes.byteLength / 65536) });
  const words = new Uint32Array(memory.buffer, STRUCT, 16);
  const { code, bits, lanes } = dtypeInfo(dtype);
  words.set([
    1,
    3,
    0,
    0,
    flags,
    0,
    DATA,
    device,
    0,
    shape.length,
    code | (bits << 8) | (lanes << 16),
    256,
    strides ? 512 : 0,
    0,
    byteOffset,
  ]);
  new BigInt64Array(memory.buffer, 256).set(shape.map(BigInt));
  new BigInt64Array(memory.buffer, 512).set(strides?.map(BigInt) ?? []);
  new Uint8Array(memory.buffer, DATA).set(new Uint8Array(bytes.buffer));
  return { memory, words, take: (options) => Tensor.fromDLPack(STRUCT, { memory, ...options }) };
}

test('an export describes the view, as dlpack.h lays it out', () => {
  const view = Tensor.zeros([4, 6], 'int16').slice([1, 3], [null, null, -2]);
  const address = view.toDLPack();
  const { buffer } = wasmMemory();
  const words = new Uint32Array(buffer, address, 16);
  assert.deepEqual(
    [words[0], words[1], words[4], ...words.slice(6, 11), words[14]],
    [1, 3, 0, view.dataPtr(), 1, 0, 2, 0x11000, 0],
  );
  assert.deepEqual(
    [...new BigInt64Array(buffer, words[11], 2), ...new BigInt64Array(buffer, words[12], 2)],
    [2n, 3n, 6n, -2n],
  );
  releaseDLPack(address);
  for (const bad of [address, 0, view.dataPtr(), undefined]) {
    refuses('DLW_INVALID', () => releaseDLPack(bad));
    refuses('DLW_INVALID', () => Tensor.fromDLPack(bad));
  }
  assert.equal(new Uint32Array(buffer, Tensor.zeros([0]).toDLPack(), 16)[6], 0);
});

test('our own export comes back without a copy, and holds its storage until then', () => {
  for (const legacy of [false, true]) {
    const before = memoryStats().liveBytes;
    const owner = Tensor.from(range(6), 'int4');
    const address = owner.slice([4, null, -3]).toDLPack({ legacy });
    const first = owner.dataPtr() + 2;
    owner.dispose();
    refuses('DLW_INVALID', () => Tensor.fromDLPack(address, { legacy: !legacy }), /legacy/);
    refuses('DLW_INVALID', () => Tensor.fromDLPack(address, { legacy, requireAlignment: 0 }));
    const back = Tensor.fromDLPack(address, { legacy });
    assert.deepEqual([back.toArray(), back.strides, back.dataPtr()], [[4, 1], [-3], first]);
    refuses('DLW_INVALID', () => releaseDLPack(address));
    back.dispose();
    assert.equal(memoryStats().liveBytes, before);
  }
});

test('the read-only flag survives where nothing is copied', () => {
  const row = Tensor.from([1, 2]).broadcastTo([2, 2]).slice(0);
  assert.equal(Tensor.fromDLPack(row.toDLPack()).readonly, true);
  refuses('DLW_UNSUPPORTED', () => row.toDLPack({ legacy: true }));
  assert.equal(foreign({ shape: [6], flags: 1 }).take().readonly, false);
});

test('a failed import consumes the export', () => {
  const attempts = [
    ['DLW_LAYOUT', { requireContiguous: true }],
    ['DLW_LAYOUT', { requireAlignment: 64 }],
    ['DLW_UNSUPPORTED', {}, [0, 2]],
    ['DLW_RANGE', {}, [11, 2 ** 32 - 8]],
    ['DLW_RANGE', {}, [6, 2 ** 31]],
  ];
  for (const [code, options, patch] of attempts) {
    const before = memoryStats().liveBytes;
    const owner = Tensor.zeros([8]);
    const address = owner.slice([1, null, 2]).toDLPack();
    owner.dispose();
    if (patch) new Uint32Array(wasmMemory().buffer, address, 16)[patch[0]] = patch[1];
    refuses(code, () => Tensor.fromDLPack(address, options));
    refuses('DLW_INVALID', () => releaseDLPack(address));
    assert.equal(memoryStats().liveBytes, before);
  }
});

test('an import takes NULL and negative strides, byte_offset, padding and other devices', () => {
  assert.deepEqual(
    foreign({ shape: [2, 3, 4], bytes: new Float32Array(24) }).take().strides,
    [12, 4, 1],
  );
  assert.deepEqual(
    foreign({ shape: [2, 3], strides: [3, -1], byteOffset: 8 })
      .take()
      .toArray(),
    [
      [2, 1, 0],
      [5, 4, 3],
    ],
  );
  assert.deepEqual(foreign({ shape: [], byteOffset: 8 }).take().toArray(), 2);
  assert.deepEqual(
    foreign({ shape: [3], dtype: 'int4', flags: 4, bytes: new Int8Array([1, -2, 3]) })
      .take()
      .toArray(),
    [1, -2, 3],
  );
  assert.deepEqual(
    foreign({
      shape: [2],
      strides: [2],
      dtype: 'float6_e2m3fn',
      flags: 4,
      bytes: new Uint8Array([8, 0, 0x3f]),
    })
      .take()
      .toArray(),
    [1, -7.5],
  );
  const meta = foreign({ shape: [2 ** 40, 2], strides: [1, 2 ** 40], device: 2 }).take();
  assert.deepEqual([meta.isMeta, `${meta.device}`, meta.strides], [true, 'cuda:0', [1, 2 ** 40]]);
});

test('a wide strided source is copied piece by piece', () => {
  const bytes = noise(1, 2 ** 21);
  for (const dtype of ['uint1', 'float6_e2m3fn', 'int16']) {
    const { bits } = dtypeInfo(dtype);
    for (const [shape, strides] of [
      [
        [300, 700],
        [1, 333],
      ],
      [
        [9, 3],
        [-100001, 2],
      ],
      [
        [2, 200000],
        [0, 3],
      ],
      [[999999], [1]],
    ]) {
      const offset = strides[0] < 0 ? 900000 : 8;
      const copy = foreign({
        shape,
        strides,
        dtype,
        bytes,
        byteOffset: (offset * bits) / 8,
      }).take();
      assert.ok(
        Buffer.from(copy.toBytes()).equals(
          pickBits(bytes, bits, positionsOf({ shape, strides, offset })),
        ),
        `${dtype} [${strides}]`,
      );
    }
  }
});

test('a struct that is wrong is refused by cause', () => {
  const faults = [
    ['DLW_UNSUPPORTED', 0, 2],
    ['DLW_RANGE', 6, 0],
    ['DLW_RANGE', 6, 131070],
    ['DLW_UNSUPPORTED', 7, 99],
    ['DLW_OVERFLOW', 9, 33],
    ['DLW_INVALID', 9, -1],
    ['DLW_INVALID', 10, 0],
    ['DLW_RANGE', 11, 131070],
    ['DLW_INVALID', 11, 0],
    ['DLW_RANGE', 12, -8],
    ['DLW_RANGE', 15, 1],
    ['DLW_RANGE', 15, -1],
    ['DLW_INVALID', 3, 1],
  ];
  for (const [code, word, value] of faults) {
    const { words, take } = foreign({ shape: [2, 3] });
    words[word] = value;
    refuses(code, take);
  }
  refuses('DLW_RANGE', foreign({ shape: [2], strides: [-1000] }).take);
  const { memory } = foreign({ shape: [1] });
  for (const address of [0, 131070, 1.5, -4, '16']) {
    refuses('DLW_INVALID', () => Tensor.fromDLPack(address, { memory }));
  }
  refuses('DLW_INVALID', () => Tensor.fromDLPack(STRUCT, { memory: memory.buffer }));
});

const PRODUCER = join(ROOT, 'build/tests/producer.mjs');

test(
  "a separately built module's tensor is copied, and its deleter runs once",
  needs(existsSync(PRODUCER), 'needs Emscripten: install micromamba, then run make test'),
  async () => {
    const module = await (await import(pathToFileURL(PRODUCER))).default();
    const from = { memory: module.wasmMemory, table: module.wasmTable };
    const address = module._make_versioned();
    refuses('DLW_INVALID', () => Tensor.fromDLPack(address, { memory: from.memory }), /table/);
    assert.equal(module._deleted_count(), 0);
    assert.deepEqual(Tensor.fromDLPack(address, from).toArray(), [
      [2, 1, 0],
      [5, 4, 3],
    ]);
    assert.equal(module._deleted_count(), 1);
    assert.deepEqual(
      Tensor.fromDLPack(module._make_legacy(), { ...from, legacy: true }).toArray(),
      [
        [2, 1, 0],
        [5, 4, 3],
      ],
    );
    refuses('DLW_LAYOUT', () =>
      Tensor.fromDLPack(module._make_versioned(), { ...from, requireContiguous: true }),
    );
    assert.equal(module._deleted_count(), 3);
  },
);
