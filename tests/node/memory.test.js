// Each of these has a process of its own, since it measures or fills linear memory.
import { test } from 'node:test';
import { runAlone } from '../support/common.js';

test('addresses past 2 GiB work, and growth leaves typed arrays live', () => {
  runAlone(({ Tensor, wasmMemory }, assert) => {
    const small = Tensor.zeros([4]);
    const { data } = small;
    const large = Tensor.empty([2.5 * 2 ** 30], 'uint8');
    data[1] = 5;
    assert.equal(small.get(1), 5);
    large.set(0, 1).set(-1, 2);
    assert.equal(large.data.at(-1), 2);
    const ends = large.slice([null, null, 2.5 * 2 ** 30 - 1]);
    assert.deepEqual(
      [ends.toArray(), [...ends.flip(0).toBytes()]],
      [
        [1, 2],
        [2, 1],
      ],
    );

    const late = Tensor.from(
      new Int32Array(2 ** 20).map((_, i) => i),
      { shape: [1024, 1024] },
    );
    assert.ok(late.dataPtr() > 2 ** 31);
    assert.equal(new Int32Array(wasmMemory().buffer, late.dataPtr())[7], 7);
    assert.equal(late.transpose().to('float32').get(1, 2), 2049);
    assert.equal(Tensor.fromDLPack(late.toDLPack()).get(-1, -1), 2 ** 20 - 1);
  });
});

test('the last of more than 2^32 one-bit elements is reached', () => {
  runAlone(({ Tensor }, assert) => {
    const bits = Tensor.zeros([2 ** 32 + 11], 'uint1').set(-1, 1);
    assert.deepEqual([bits.get(2 ** 32 + 10), bits.get(10), bits.data[2 ** 29 + 1]], [1, 0, 4]);
    assert.deepEqual(bits.slice([-3, null]).toArray(), [0, 0, 1]);
    assert.equal(
      bits
        .slice([3, null])
        .clone()
        .get(2 ** 32 + 7),
      1,
    );
  });
});

test('after DLW_NO_MEMORY all of the memory is still there to use', () => {
  runAlone(({ Tensor, configure, memoryStats }, assert) => {
    const MiB = 2 ** 20;
    assert.throws(() => configure({ maxMemory: 1000 }), { code: 'DLW_INVALID' });
    configure({ maxMemory: 64 * MiB });
    const held = Tensor.zeros([40 * MiB], 'uint8');
    assert.throws(() => held.clone(), {
      code: 'DLW_NO_MEMORY',
      message: /41943040 bytes.*liveBytes 41943040.*scope/,
    });
    assert.throws(() => held.copyFrom(held.flip(0)), { code: 'DLW_NO_MEMORY' });
    held.dispose();
    assert.equal(Tensor.full([60 * MiB], 3, 'uint8').get(-1), 3);
    assert.ok(memoryStats().heapBytes <= 64 * MiB);
    assert.throws(() => configure({ maxMemory: 128 * MiB }), { code: 'DLW_INVALID' });
  });
});

test('a freed 2 GiB does not stop 3 GiB, even after a refusal', () => {
  runAlone(({ Tensor, memoryStats }, assert) => {
    const GiB = 2 ** 30;
    const held = Tensor.empty([2 * GiB], 'uint8');
    assert.throws(() => Tensor.empty([2 * GiB], 'uint8'), { code: 'DLW_NO_MEMORY' });
    held.dispose();
    const larger = Tensor.empty([3 * GiB], 'uint8');
    assert.equal(larger.set(-1, 7).get(-1), 7);
    assert.ok(memoryStats().heapBytes < 3 * GiB + 2 ** 22);
    larger.dispose();

    // Ever smaller tensors then fill the heap to its last page.
    const kept = [];
    for (let nbytes = 2 * GiB; nbytes >= 1; nbytes /= 2) {
      assert.throws(
        () => {
          for (;;) kept.push(Tensor.empty([nbytes], 'uint8'));
        },
        { code: 'DLW_NO_MEMORY' },
      );
    }
    assert.ok(kept.some((t) => t.dataPtr() > 4 * GiB - 2 ** 16));
    for (const t of kept) t.dispose();
    assert.equal(
      Tensor.empty([3.9375 * GiB], 'uint8')
        .set(-1, 7)
        .get(-1),
      7,
    );
  });
});

test('an engine that refuses 4 GiB gets asked for less', () => {
  runAlone(({ Tensor }, assert) => {
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
      construct(Memory, [limits]) {
        if (limits.maximum > 10000) throw new RangeError('no address space');
        return new Memory(limits);
      },
    });
    assert.throws(() => Tensor.empty([2 ** 29], 'uint8'), { message: /maxMemory 536870912/ });
    assert.equal(Tensor.from([1]).get(0), 1);
  });
});

test('a million views grow linear memory by nothing', () => {
  runAlone(({ Tensor, memoryStats }, assert) => {
    const t = Tensor.zeros([8, 8]);
    const before = memoryStats();
    const views = Array.from({ length: 1e6 }, (_, i) => (i % 2 ? t.slice(i % 8) : t.transpose()));
    assert.deepEqual([memoryStats(), views.length], [before, 1e6]);
  });
});

test('3,000 frames of 4.9 MB that are never disposed of stay under 512 MiB', () => {
  runAlone(async ({ Tensor, memoryStats }, assert) => {
    const kept = Tensor.full([1000], 7).data;
    for (let frame = 0; frame < 3000; frame++) {
      Tensor.empty([1, 3, 640, 640]).data[0] = frame;
      await new Promise(setImmediate);
    }
    assert.ok(memoryStats().heapBytes < 2 ** 29, `${memoryStats().heapBytes} bytes`);
    assert.ok(kept.every((x) => x === 7));
  });
});

test('a storage is collected when its last view, data array or export goes', () => {
  const main = async ({ Tensor, memoryStats, releaseDLPack }, assert) => {
    const collect = async () => {
      for (let i = 0; i < 3; i++) {
        await new Promise((resolve) => setTimeout(resolve, 1, globalThis.gc()));
      }
      return memoryStats().liveStorages;
    };
    const make = () => [
      Tensor.zeros([4]).flip(0),
      Tensor.zeros([4]).data,
      Tensor.fromDLPack(Tensor.zeros([4]).toDLPack()),
      Tensor.zeros([4]).toDLPack(),
    ];
    const holders = make();
    assert.equal(await collect(), 4);
    releaseDLPack(holders[3]);
    assert.equal(await collect(), 3);
    holders.length = 0;
    assert.equal(await collect(), 0);
  };
  runAlone(main, ['--expose-gc']);
});

test('tensors that are kept cause only a few collections', () => {
  runAlone(async ({ Tensor }, assert) => {
    const { constants, PerformanceObserver } = await import('node:perf_hooks');
    const kinds = [];
    new PerformanceObserver((list) =>
      kinds.push(...list.getEntries().map(({ detail }) => detail.kind)),
    ).observe({ type: 'gc' });
    const kept = [];
    while (kept.length < 60) {
      kept.push(Tensor.empty([2 ** 22]));
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const { length } = kinds.filter((kind) => kind === constants.NODE_PERFORMANCE_GC_MAJOR);
    assert.ok(length >= 1 && length <= 8, `${length} full collections`);
  });
});

test('forgotten tensors are collected in time under a small maxMemory', () => {
  runAlone(async ({ Tensor, configure, memoryStats }, assert) => {
    configure({ maxMemory: 2 ** 25 });
    for (let frame = 0; frame < 400; frame++) {
      Tensor.zeros([150_000]).data[0] = frame;
      await new Promise((resolve) => setTimeout(resolve));
    }
    assert.ok(memoryStats().liveStorages < 56);
  });
});

test('bytes that an open file borrows keep their storage from collection, but not from dispose', () => {
  const main = async ({ Tensor, memoryStats, wasmMemory }, assert) => {
    const { encodeNpy, openNpy } = await import('dlpack-wasm/files');
    const collect = async () => {
      for (let i = 0; i < 4; i++) await new Promise((done) => setTimeout(done, 1, globalThis.gc()));
      return memoryStats().liveStorages;
    };
    const bytes = encodeNpy(Tensor.from([1, 2, 3]));
    // A buffer from before a growth is another object over the same memory.
    const { buffer } = wasmMemory();
    Tensor.empty([2 ** 20]).dispose();
    const byAddress = (t) => new Uint8Array(buffer, t.dataPtr(), t.nbytes);
    for (const lend of [byAddress, (t) => t.data, (t) => t.data.subarray(0)]) {
      const file = await openNpy(lend(Tensor.from(bytes)));
      assert.equal(await collect(), 1);
      Tensor.full([bytes.length], 7, 'uint8');
      assert.deepEqual((await file.read()).toArray(), [1, 2, 3]);
      file.close();
      assert.equal(await collect(), 0);
    }
    const owner = Tensor.from(bytes);
    const file = await openNpy(owner.data);
    owner.dispose();
    await assert.rejects(file.read(), { code: 'DLW_IO', message: /disposed/ });
  };
  runAlone(main, ['--expose-gc']);
});

test('a feature that finds no room to start fails cleanly, and starts once there is', () => {
  runAlone(async ({ Tensor, configure }, assert) => {
    const { dequantize } = await import('dlpack-wasm/quantize');
    configure({ maxMemory: 2 ** 20 });
    const small = Tensor.from([3], 'int8');
    const held = [];
    for (let size = 2 ** 19; size > 0;) {
      try {
        held.push(Tensor.empty([size], 'uint8'));
      } catch {
        size >>= 1;
      }
    }
    assert.throws(() => dequantize(small, { scale: 2 }), { code: 'DLW_NO_MEMORY' });
    for (const t of held) t.dispose();
    assert.equal(dequantize(small, { scale: 2 }).get(0), 6);
  });
});

test('a first concat or preprocess beside a large tensor leaves the memory in one piece', () => {
  runAlone(async ({ Tensor, concat, configure, scope }, assert) => {
    const { preprocess } = await import('dlpack-wasm/image');
    configure({ maxMemory: 2 ** 25 });
    scope(() => {
      const corner = Tensor.empty([4096, 4096, 1], 'uint8').slice([0, 2], [0, 2]);
      preprocess(concat([corner, corner]));
    });
    assert.equal(Tensor.empty([31, 2 ** 20], 'uint8').nbytes, 31 * 2 ** 20);
  });
});

test('a heap that was filled to its end in random pieces keeps them apart, and becomes whole', () => {
  runAlone(async ({ Tensor, memoryStats }, assert) => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
    const ends = (t) => [t.slice([0, 1]), t.slice([-1, null])];
    const held = [];
    const add = (nbytes, mark) => {
      try {
        const tensor = Tensor.empty([nbytes], 'uint8');
        for (const end of ends(tensor)) end.fill(mark);
        return held.push({ tensor, mark });
      } catch (error) {
        assert.equal(error.code, 'DLW_NO_MEMORY');
        return 0;
      }
    };
    const drop = () => {
      const [{ tensor, mark }] = held.splice(Math.floor(random() * held.length), 1);
      for (const end of ends(tensor)) assert.equal(end.get(0), mark);
      tensor.dispose();
    };
    for (let i = 0; i < 5000; i++) {
      if (held.length > 0 && random() < 0.45) drop();
      else add(Math.ceil(2 ** (30 * random())), i % 256);
    }
    for (let nbytes = 2 ** 31; nbytes >= 1;) if (!add(nbytes, 7)) nbytes /= 2;
    assert.equal(memoryStats().heapBytes, 2 ** 32);
    assert.ok(memoryStats().liveBytes > 2 ** 32 - 2 ** 20);
    while (held.length > 0) drop();
    assert.ok(add(2 ** 32 - 2 ** 19, 9));
    drop();
  });
});
