import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { encodeNpz, openNpz, openTensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { coded, range, refuses } from '../support/common.js';
import { npy, rejectsCleanly } from '../support/files.js';
import { join, zip } from '../support/model-files.js';
import { noise } from '../support/random.js';
import { savedPath } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const bytesNpy = (shape, values) =>
  npy(`{'descr': '|u1', 'fortran_order': False, 'shape': (${shape},)}`, values);
const SMALL = bytesNpy([3], [1, 2, 3]);
const VALUES = noise(1, 1e6);
const LARGE = bytesNpy([1000, 1000], VALUES);
const open = (members, options) => openNpz(join(zip(members, options)));

test('what is no numeric array is skipped with its reason', async () => {
  const { skipped } = await openNpz(savedPath('deflated.npz'));
  assert.match(skipped.get('labels'), /strings/);
  assert.match(skipped.get('objects'), /Python objects/);
  assert.match((await openNpz(savedPath('mixed.npz'))).skipped.get('bzip2'), /method 12/);
  const odd = await open([
    ['a.npy', SMALL, { flags: 1 }],
    ['__MACOSX/._a.npy', 'text'],
  ]);
  assert.deepEqual([...odd.skipped.values()], ['it is encrypted', 'it is not a .npy file']);
});

test('as in NumPy, the last of two names counts, and an array needs no ending', async () => {
  const members = [
    ['a.npy', LARGE],
    ['a.npy', SMALL],
    ['b', SMALL],
  ];
  const file = await open(members, { comment: `PK\x05\x06${'?'.repeat(60_000)}` });
  for (const name of 'ab') assert.deepEqual((await file.read(name)).toArray(), [1, 2, 3]);
});

test('opening fetches heads in batches, and deflated rows stop early', async (t) => {
  const small = range(500).map((i) => [`s${i}.npy`, SMALL]);
  const large = range(8).map((i) => [`l${i}.npy`, LARGE]);
  const bytes = join(zip([...small, ...large], { isDeflated: true }));
  let sent = [];
  const origin = await listen(t, (request, reply) => sent.push(sendRange(request, reply, bytes)));
  const total = () => sent.reduce((a, b) => a + b);
  const file = await openNpz(`${origin}/a.npz`);
  assert.ok(sent.length <= 12 && total() < 250_000, `${sent}`);
  assert.deepEqual(file.stored('l3'), { encoding: 'uint8', nbytes: 1e6 });
  sent = [];
  assert.deepEqual((await file.read('l3', { rows: [2, 3] })).data, VALUES.subarray(2000, 3000));
  assert.ok(total() < 10_000, `${sent}`);
  assert.deepEqual((await file.read('l7')).data, VALUES);
});

test('a deflate stream that starts with a long stretch of empty blocks still reads', async () => {
  const packed = ['\0\0\0\xff\xff'.repeat(2000), deflateRawSync(LARGE)];
  const file = await open([['a.npy', LARGE, { packed }]], { isDeflated: true });
  assert.deepEqual((await file.read('a', { rows: [0, 1] })).data, VALUES.subarray(0, 1000));
});

test('an abort ends a deflated read', async () => {
  const file = await open([['a.npy', LARGE]], { isDeflated: true });
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await rejectsCleanly(() => file.read('a', options), { name: 'AbortError' });
});

test('a deflated array that is not what its header says fails when it is read', async () => {
  const packed = deflateRawSync(LARGE);
  for (const [overrides, message] of [
    [{ crc: 1 }, /checksum/],
    [{ packed: packed.subarray(0, 500_000) }, /damaged/],
    [{ packed: deflateRawSync(join([LARGE, { hole: 2 ** 25 }])) }, /more than its/],
  ]) {
    const file = await open([['a.npy', LARGE, overrides]], { isDeflated: true });
    await rejectsCleanly(() => file.read('a'), coded('DLW_FORMAT', message));
  }
});

test('an archive that is wrong is refused by its cause', async () => {
  const twins = [0, 1].map((i) => [`${i}.npy`, SMALL, { offset: 0 }]);
  for (const [bytes, message] of [
    [zip([['a.npy', SMALL, { size: 2 ** 40 }]], { isDeflated: true }), /cannot hold/],
    [zip([['a.npy', SMALL, { size: 999 }]]), /cannot hold/],
    [zip(twins), /overlaps/],
    [[SMALL, SMALL].map((array) => zip([['a.npy', array]])), /several zip archives.*distcp/],
    [[LARGE, SMALL].map((array) => zip([['a.npy', array]])), /several zip archives.*distcp/],
    [zip([['a.npy', SMALL, { offset: 1 }]]), /damaged zip header/],
    [zip([['a.npy', SMALL.subarray(0, -1)]]), /'a.npy' in the buffer is truncated/],
    [zip([['a.npy', '\x93NUMPY\x09\0']]), /'a.npy' in the buffer has the unknown/],
    [join(zip([['a.npy', SMALL]])).subarray(0, -1), /truncated/],
    [zip([['word/document.xml', 'text']]), /zip archive/],
  ]) {
    for (const opener of [openNpz, openTensors]) {
      await assert.rejects(opener(join(bytes)), coded('DLW_FORMAT', message));
    }
  }
});

test('encodeNpz writes views by value, and refuses what NumPy could not read', async () => {
  const matrix = Tensor.from(range(6), { shape: [2, 3], dtype: 'int16' });
  const file = await openNpz(encodeNpz(new Map([['__proto__', matrix.transpose()]])));
  assert.deepEqual((await file.read('__proto__')).toArray(), matrix.transpose().toArray());
  assert.equal((await openNpz(encodeNpz({}))).tensors.size, 0);
  refuses('DLW_UNSUPPORTED', () => encodeNpz({ w: matrix.to('bfloat16') }), /'w'/);
  refuses('DLW_NO_DATA', () => encodeNpz({ w: Tensor.meta([2 ** 40]) }));
  refuses('DLW_INVALID', () => encodeNpz({ w: [1] }), /a Tensor/);
  refuses('DLW_INVALID', () => encodeNpz(matrix), /a Map or an object/);
  for (const name of ['a\0b', 'é'.repeat(32766), '\ud800']) {
    refuses('DLW_INVALID', () => encodeNpz({ [name]: matrix }));
  }
});
