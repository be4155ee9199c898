// Damage inside a member of a zip is found by a whole read, and by `convert`.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { crc32 } from '../../js/files/formats/zip/crc32.js';
import { openTensors } from '../../js/files/index.js';
import { convertHere } from '../support/command.js';
import { coded, range, scratchFolder } from '../support/common.js';
import { npy, rejectsCleanly } from '../support/files.js';
import { join, pickledArray, py, zip } from '../support/model-files.js';
import { noise, seeded } from '../support/random.js';
import { listen, sendRange } from '../support/server.js';

const DAMAGED = coded('DLW_FORMAT', /is damaged/);

/** zlib's, from the end of a gzip file. */
function crcOf(bytes) {
  const packed = gzipSync(bytes, { level: 0 });
  return packed.readUInt32LE(packed.length - 8);
}

const bytesNpy = (values) =>
  npy(`{'descr': '|u1', 'fortran_order': False, 'shape': (${values.length},)}`, values);

/** Deflate's level 0 leaves the bytes as they are, so that only the checksum can show a flipped bit. */
function memberOf(name, bytes, method, flipped, crc = crcOf(bytes)) {
  const damaged = Buffer.from(bytes);
  if (flipped !== undefined) damaged[flipped] ^= 1;
  const packed = method === 8 ? deflateRawSync(damaged, { level: 0 }) : damaged;
  return [name, bytes, { method, crc, packed }];
}

/** `views` are of one storage of int32. */
function torchOf(views, storage, ...options) {
  const numel = storage.length / 4;
  const value = py.dict(views.map((view, i) => [`w${i}`, py.tensor({ numel, ...view })]));
  const pickle = join(['\x80\x02', value, '.']);
  return join(zip([memberOf('a/data.pkl', pickle, 0), memberOf('a/data/0', storage, ...options)]));
}

async function assertNotConverted(t, bytes) {
  const folder = scratchFolder(t);
  writeFileSync(`${folder}/in`, bytes);
  await assert.rejects(convertHere(`${folder}/in`, `${folder}/out`), DAMAGED);
  assert.deepEqual(readdirSync(folder), ['in']);
}

test("the checksum is zlib's, at any length and alignment, whole or in two parts", () => {
  const bytes = noise(1, 300_000);
  const { below } = seeded(1);
  for (const length of [...range(100), 65_535, 65_536, 65_537, 299_000]) {
    const start = below(17);
    const part = bytes.subarray(start, start + length);
    const cut = below(length + 1);
    assert.equal(crc32(part), crcOf(part), `${length} bytes`);
    assert.equal(crc32(part.subarray(cut), crc32(part.subarray(0, cut))), crcOf(part));
  }
});

test('a flipped bit fails every whole read of an array, and its conversion', async (t) => {
  const { below } = seeded(2);
  // Deflated, some of these end just before, at and just after a piece of 16,384 bytes.
  for (const length of [1, 1000, ...range(6).map((i) => 16_384 - 128 - 7 + i), 2 ** 20 + 5]) {
    const array = bytesNpy(noise(length, length));
    for (const method of [0, 8]) {
      const bytes = join(zip([memberOf('a.npy', array, method, 128 + below(length))]));
      const reading = async (options) => (await openTensors(bytes)).read('a', options);
      for (const options of [{}, { dtype: 'int16' }, { slice: [[null, null, -1]] }]) {
        await rejectsCleanly(() => reading(options), DAMAGED);
      }
      await assertNotConverted(t, bytes);
    }
  }
});

test('a stored member is checked from a path and from a server, each time, but not in part', async (t) => {
  const storage = noise(3, 400_000);
  const bytes = torchOf([{}], storage, 0, 399_999);
  const path = `${scratchFolder(t)}/a.pt`;
  writeFileSync(path, bytes);
  const url = await listen(t, (request, response) => sendRange(request, response, bytes));
  for (const source of [path, url]) {
    const file = await openTensors(source);
    await Promise.all(range(3).map(() => assert.rejects(file.read('w0'), DAMAGED)));
    assert.deepEqual((await file.read('w0', { rows: [0, 9] })).toBytes(), storage.slice(0, 36));
  }
});

test('convert checks a storage that its tensors take in parts, in any order, or leave in part', async (t) => {
  const storage = noise(4, 80_000);
  const half = (offset) => ({ shape: [10_000], offset });
  for (const views of [[half(0), half(10_000)], [half(10_000), half(0)], [half(5000)]]) {
    for (const method of [0, 8]) {
      await assertNotConverted(t, torchOf(views, storage, method, 30_000));
    }
  }
  await assertNotConverted(t, torchOf([{}], noise(5, 9 * 2 ** 20), 0, 5));
});

test('a flipped bit in a header or a pickle is found too', async () => {
  const array = bytesNpy(noise(6, 91));
  for (const method of [0, 8]) {
    const shorter = join(zip([memberOf('a.npy', array, method, array.indexOf('91,'))]));
    await assert.rejects(async () => (await openTensors(shorter)).read('a'), DAMAGED);
  }
  const bytes = torchOf([{}], noise(7, 8), 0);
  bytes[bytes.indexOf('w0')] ^= 1;
  await assert.rejects(openTensors(bytes), DAMAGED);
});

test('convert checks a pickle that opening has only skimmed', async (t) => {
  const array = pickledArray(new Uint8Array(2 ** 21));
  const pickle = join(['\x80\x02', py.dict([['w', array]]), '.']);
  await assertNotConverted(t, join(zip([memberOf('a/data.pkl', pickle, 0, 2 ** 20 + 2 ** 19)])));
});

test('and so do whole reads of its NumPy arrays, in order', async () => {
  for (const lengths of [[2 ** 21], [2 ** 20, 2 ** 19, 2000, 2 ** 19]]) {
    const arrays = lengths.map((length) => noise(length, length).map((byte) => byte & 0x7f));
    const pickle = join(['\x80\x02', py.list(arrays.map(pickledArray)), '.']);
    const openWith = (flipped) =>
      openTensors(join(zip([memberOf('a/data.pkl', pickle, 0, flipped)])));
    const readAll = async (file) => {
      for (const [i, bytes] of arrays.entries()) {
        assert.equal((await file.read(String(i))).numel(), bytes.length);
      }
    };
    const sound = await openWith();
    await readAll(sound);
    assert.ok(Buffer.from((await sound.read('0')).data).equals(arrays[0]));
    const damaged = await openWith(2 ** 20 + 2 ** 18);
    await assert.rejects(readAll(damaged), DAMAGED);
  }
});

test('a checksum of 0 is none, and bytes after an array do no harm', async (t) => {
  const storage = noise(8, 80_000);
  const folder = scratchFolder(t);
  for (const method of [0, 8]) {
    const padded = memberOf('w0.npy', join([bytesNpy(storage), 'more']), method);
    for (const bytes of [torchOf([{}], storage, method, undefined, 0), join(zip([padded]))]) {
      writeFileSync(`${folder}/in`, bytes);
      await convertHere(`${folder}/in`, `${folder}/out`, { force: true });
      for (const name of ['in', 'out']) {
        const file = await openTensors(`${folder}/${name}`);
        assert.deepEqual((await file.read('w0')).toBytes(), storage);
      }
    }
  }
});
