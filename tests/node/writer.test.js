import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createSafetensorsWriter, openSafetensors } from '../../js/files/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { coded, fixture, range, run, scratchFolder } from '../support/common.js';
import { noise } from '../support/random.js';

function collector() {
  const chunks = [];
  const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  return { sink, chunks, bytes: () => Buffer.concat(chunks) };
}

const dataOf = (bytes) => bytes.subarray(8 + bytes.readUInt32LE());
const ONE = { w: Tensor.meta([2, 2]) };

test("a file from safetensors' own writer is copied row by row", async () => {
  const file = await openSafetensors(fixture('files/torch.safetensors'));
  const { sink, bytes } = collector();
  const writer = await createSafetensorsWriter(sink, file.tensors, { metadata: file.metadata });
  for (const name of writer.names) {
    const [rows] = file.tensors.get(name).shape;
    for (const options of rows ? range(rows).map((i) => ({ rows: [i, i + 1] })) : [{}]) {
      await writer.write(name, await file.read(name, options));
    }
  }
  await writer.close();
  const copy = await openSafetensors(bytes());
  assert.deepEqual([copy.metadata, copy.tensors.size], [file.metadata, file.tensors.size]);
  for (const name of file.tensors.keys()) {
    const [a, b] = [await copy.read(name), await file.read(name)];
    assert.deepEqual([a.dtype, a.shape, a.toBytes()], [b.dtype, b.shape, b.toBytes()], name);
  }
});

test('rows may end inside a byte, and need not be awaited or kept', async () => {
  for (const dtype of ['float4_e2m1fn', 'float6_e2m3fn', 'int16']) {
    const meta = Tensor.meta([8, 3], dtype);
    const data = noise(dtype, meta.nbytes);
    const { liveStorages } = memoryStats();
    const { sink, bytes } = collector();
    const writer = await createSafetensorsWriter(sink, { meta });
    scope(() => {
      const whole = Tensor.fromBytes(data, meta.shape, dtype);
      for (const rows of [
        [0, 1],
        [1, 1],
        [1, 2],
        [2, 5],
        [5, 8],
      ]) {
        writer.write('meta', whole.slice(rows));
      }
    });
    await writer.close();
    assert.deepEqual(dataOf(bytes()), Buffer.from(data));
    assert.ok(memoryStats().liveStorages <= liveStorages);
  }
});

test('a large view goes out by value, in small chunks that the sink may keep', async () => {
  const row = noise(1, 2e6 + 1);
  const view = Tensor.from(row).flip(0).broadcastTo([3, row.length]);
  const { sink, chunks, bytes } = collector();
  const writer = await createSafetensorsWriter(sink, new Map([['view', view]]));
  await writer.write('view', view);
  await writer.close();
  assert.ok(dataOf(bytes()).equals(Buffer.concat(Array(3).fill(row.toReversed()))));
  assert.ok(
    chunks.every(({ buffer }) => buffer instanceof ArrayBuffer && buffer.byteLength <= 2 ** 20),
  );
});

test('a write that does not fit is refused, and changes nothing', async () => {
  const { sink, bytes } = collector();
  const writer = await createSafetensorsWriter(sink, { b: Tensor.meta([], 'uint8'), ...ONE });
  assert.deepEqual(writer.names, ['w', 'b']);
  await writer.write('w', Tensor.from([[1, 2]]));
  const misfits = [[2, 2], [2], [1, 3], [1, 2, 1], []].map((shape) => ['w', Tensor.zeros(shape)]);
  misfits.push(
    ['w', Tensor.zeros([1, 2], 'int32')],
    ['w', [[3, 4]]],
    ['b', Tensor.from(5, 'uint8')],
  );
  for (const args of misfits) await assert.rejects(writer.write(...args), coded('DLW_INVALID'));
  await assert.rejects(writer.write('w', Tensor.meta([1, 2])), coded('DLW_NO_DATA'));
  await writer.write('w', Tensor.from([[3, 4]]));
  await writer.write('b', Tensor.from(5, 'uint8'));
  await assert.rejects(writer.write('b', Tensor.from(5, 'uint8')), coded('DLW_INVALID', /all/));
  await Promise.all([writer.close(), writer.close(), writer.abort()]);
  assert.deepEqual(
    dataOf(bytes()),
    Buffer.from([...Buffer.from(new Float32Array([1, 2, 3, 4]).buffer), 5]),
  );

  for (const args of [
    [sink, ONE],
    [5, ONE],
    [collector().sink, ONE, { format: 'pt' }],
  ]) {
    await assert.rejects(createSafetensorsWriter(...args), coded('DLW_INVALID'));
  }
  await assert.rejects(
    createSafetensorsWriter(collector().sink, { a: Tensor.meta([2], 'int4') }),
    coded('DLW_UNSUPPORTED'),
  );
});

test('a path appears only when whole, and an older file stays until then', async (t) => {
  const folder = scratchFolder(t);
  const path = join(folder, 'out.safetensors');
  const assertUntouched = () =>
    assert.deepEqual(
      [readdirSync(folder), readFileSync(path, 'utf8')],
      [['out.safetensors'], 'old'],
    );
  writeFileSync(path, 'old');
  const endings = [
    (writer) => writer.abort(),
    (writer) => assert.rejects(writer.close(), coded('DLW_INVALID', /before all of 'w'/)),
  ];
  for (const end of endings) {
    const writer = await createSafetensorsWriter(path, ONE);
    writer.write('w', Tensor.zeros([1, 2])).catch(() => {});
    await end(writer);
    assertUntouched();
    await assert.rejects(writer.write('w', Tensor.zeros([1, 2])), coded('DLW_INVALID'));
  }
  const forgetful = `import { createSafetensorsWriter } from 'dlpack-wasm/files';
    await createSafetensorsWriter(process.argv[1], {});`;
  run(process.execPath, ['--input-type=module', '--eval', forgetful, path]);
  assertUntouched();

  const writer = await createSafetensorsWriter(pathToFileURL(path), ONE);
  await writer.write('w', Tensor.full([2, 2], 7));
  assert.equal(readFileSync(path, 'utf8'), 'old');
  await writer.close();
  assert.equal((await (await openSafetensors(path)).read('w')).get(1, 1), 7);
  for (const bad of [folder, join(folder, 'gone/out'), join(folder, 'gone/')]) {
    await assert.rejects(createSafetensorsWriter(bad, ONE), coded('DLW_IO', /cannot write/));
  }
  await assert.rejects(
    createSafetensorsWriter('http://me:PASSWORD@host/out?token=TOKEN', ONE),
    coded('DLW_INVALID', /^the sink cannot be a URL[^@?]*$/),
  );
  assert.deepEqual(readdirSync(folder), ['out.safetensors']);
});

test('a sink that fails is DLW_IO, for that call and the later ones', async () => {
  let writes = 0;
  const sink = new WritableStream({ write: () => assert.ok(writes++ === 0, 'disk full') });
  const writer = await createSafetensorsWriter(sink, ONE);
  await assert.rejects(writer.write('w', Tensor.zeros([2, 2])), coded('DLW_IO', /disk full/));
  await assert.rejects(writer.close(), coded('DLW_IO', /disk full/));
});
