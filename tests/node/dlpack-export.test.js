// toDLPack into another module's memory.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { equals, memoryStats, Tensor } from '../../js/index.js';
import { needs, range, refuses, ROOT } from '../support/common.js';

const MODULE = join(ROOT, 'build/tests/producer.mjs');

test(
  'a separately built module reads an export, and frees it with its own free',
  needs(existsSync(MODULE), 'needs Emscripten: install micromamba, then run make test'),
  async () => {
    const module = await (await import(pathToFileURL(MODULE))).default();
    const into = {
      memory: module.wasmMemory,
      malloc: module._malloc,
      deleter: module._free_index(),
    };
    const view = Tensor.from(range(6), 'float32', [2, 3]).transpose();
    const used = module._used_bytes();
    // [0, 3, 1, 4, 2, 5] times [1, 2, 3, 4, 5, 6]
    assert.equal(module._consume_versioned(view.toDLPack(into)), 65);
    assert.equal(module._consume_legacy(view.toDLPack({ ...into, legacy: true })), 65);
    const size = module.wasmMemory.buffer.byteLength;
    const large = Tensor.from(1).broadcastTo([size / 4096, 1024]);
    assert.equal(
      module._consume_versioned(large.toDLPack(into)),
      ((size / 4) * (size / 4 + 1)) / 2,
    );
    assert.ok(module.wasmMemory.buffer.byteLength > size);
    assert.equal(module._used_bytes(), used);
  },
);

test('the block holds everything, with the data aligned wherever malloc puts it', () => {
  const views = [
    Tensor.from(range(7), 'int4').slice([1, null]).view(2, 3).transpose(),
    Tensor.from(2.5, 'float64'),
    Tensor.zeros([0, 3]),
    Tensor.from([1n]).broadcastTo(Array(32).fill(1)),
  ];
  for (const view of views) {
    for (const address of range(70).map((i) => 100 + i)) {
      const memory = new WebAssembly.Memory({ initial: 1 });
      const bytes = new Uint8Array(memory.buffer).fill(0xee);
      const asked = [];
      assert.equal(
        view.toDLPack({ memory, malloc: (nbytes) => asked.push(nbytes) && address }),
        address,
      );
      const outside = [...bytes.subarray(0, address), ...bytes.subarray(address + asked[0], 2000)];
      assert.deepEqual([asked.length, new Set(outside)], [1, new Set([0xee])]);
      // The version, the flags (2 says copied) and the data, as dlpack.h lays them out on wasm32.
      const [major, , , , flags, , data] = new Uint32Array(
        bytes.slice(address, address + 28).buffer,
      );
      assert.deepEqual([major, flags, data % 64, data === 0], [1, 2, 0, view.numel() === 0]);
      assert.ok(equals(Tensor.fromDLPack(address, { memory, requireContiguous: true }), view));
    }
  }
});

test('all checks come before malloc, and its failure is DLW_NO_MEMORY', () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const malloc = assert.fail;
  const t = Tensor.from([1, 2]).flip(0);
  const { liveStorages } = memoryStats();
  for (const options of [
    { memory },
    { malloc },
    { deleter: 1 },
    { memory: memory.buffer, malloc },
    { memory, malloc, deleter: -1 },
    { memory, malloc, deleter: malloc },
    { memory, malloc, legacy: 1 },
  ]) {
    refuses('DLW_INVALID', () => t.toDLPack(options));
  }
  refuses('DLW_NO_DATA', () => Tensor.meta([1]).toDLPack({ memory, malloc }));
  refuses('DLW_NO_MEMORY', () =>
    t
      .slice(0)
      .broadcastTo([2 ** 31])
      .toDLPack({ memory, malloc }),
  );
  refuses('DLW_NO_MEMORY', () => t.toDLPack({ memory, malloc: () => 0 }), /malloc/);
  for (const address of [65530, undefined, 1.5]) {
    refuses('DLW_INVALID', () => t.toDLPack({ memory, malloc: () => address }), /malloc/);
  }
  assert.equal(memoryStats().liveStorages, liveStorages);
});
