import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGguf } from '../../js/files/index.js';
import { coded, range } from '../support/common.js';
import { gguf, ggufArray, ggufString, join, u32, u64 } from '../support/model-files.js';
import { digest } from '../support/random.js';
import { assertContents, savedBytes, savedCase, savedFile, savedPath } from '../support/saved.js';

const open = (description) => openGguf(join(gguf(description)));
const part = (number) => `split-0000${number}-of-00003.gguf`;

test("every block encoding has ggml's size, and reads raw", async () => {
  const file = await openGguf(savedPath('encodings.gguf'));
  const blocks = savedCase('gguf', 'encodings.gguf').tensors;
  delete blocks.bf16;
  for (const [name, { encoding, nbytes, raw, digest: decoded }] of Object.entries(blocks)) {
    assert.deepEqual(file.stored(name), { encoding, nbytes });
    const bytes = await file.read(name, { raw: true });
    assert.deepEqual([bytes.shape, digest(bytes.data)], [[2, nbytes / 2], raw]);
    if (!decoded) await assert.rejects(file.read(name), coded('DLW_UNSUPPORTED', /raw/));
  }
  assert.deepEqual(file.stored('bf16'), { encoding: 'bfloat16', nbytes: 16 });
});

test('metadata keeps its types, in either byte order', async () => {
  for (const name of ['typed.gguf', 'big-endian.gguf']) {
    assert.deepEqual((await openGguf(savedPath(name))).metadata, {
      'general.architecture': 'test',
      'general.alignment': 64,
      ...{ u8: 255, i8: -128, u16: 65535, i16: -32768, u32: 2 ** 32 - 1, i32: -(2 ** 31) },
      ...{ u64: 2n ** 64n - 1n, i64: -5n, f32: 0.5, f64: 0.1, bool: true },
      ['__proto__']: 'a name',
      tokens: ['\ufeffusing', '', '▁the', '😀'],
      scores: [0.25, -1],
      nested: [[1, 2], [3]],
    });
  }
});

test('a header of many windows reads whole, in version 2 too', async () => {
  const tokens = range(60_000).map((i) => (i === 9 ? 'x'.repeat(200_000) : `é${i}`));
  const keys = [
    ['tokens', 9, ggufArray(8, tokens.map(ggufString))],
    ['none', 9, ggufArray(9, [])],
  ];
  const file = await open({ version: 2, keys, tensors: [['one', [], 26, 0]], data: u32(7) });
  assert.deepEqual(file.metadata, { tokens, none: [] });
  assert.equal((await file.read('one')).get(), 7);
});

test('a split model opens from a list, with the first part’s metadata, and never in part', async () => {
  const whole = await openGguf([3, 1, 2].map((number) => savedFile(part(number))));
  await assertContents(whole, savedCase('gguf', part(1)));
  assert.equal((await openGguf(savedPath(part(3)))).metadata['general.architecture'], 'test');
  await assert.rejects(openGguf(savedBytes(part(2))), coded('DLW_IO', /one of 3 parts/));
  const [first, second] = [1, 2].map((number) => savedFile(part(number)));
  await assert.rejects(openGguf([first, second]), coded('DLW_IO', /00003-of-00003/));
  const mixed = [first, second, new File([second], part(3))];
  await assert.rejects(openGguf(mixed), coded('DLW_FORMAT', /needs part 3 of 3/));
});

test('an encoding that ggml has retired or added later is skipped', async () => {
  const tensors = [4, 26, 42].map((type, i) => [`t${type}`, [8], type, 32 * i]);
  const file = await open({ tensors, data: { hole: 96 } });
  assert.deepEqual([...file.tensors.keys()], ['t26']);
  assert.match(file.skipped.get('t42'), /unknown encoding number 42/);
});

test('a header that is wrong or past a limit is refused by its cause', async () => {
  const data = { hole: 64 };
  const tensors = (...list) => ({ tensors: list, data });
  const key = (type, value, name = 'k') => ({ keys: [[name, type, value]] });
  for (const [description, message] of [
    [tensors(['a', [8], 0, 0], ['a', [8], 0, 32]), /describes 'a' twice/],
    [tensors(['a', [9], 0, 0], ['b', [8], 0, 32]), /'b' over another/],
    [tensors(['a', [1], 0, 4]), /no multiple of 32/],
    [tensors(['a', [17], 0, 0]), /truncated/],
    [tensors(['a', [1], 0, 2n ** 63n]), /past any file/],
    [tensors(['a', [2, 16], 2, 0]), /not whole Q4_0 blocks/],
    [tensors(['a', [2 ** 40, 2 ** 40], 0, 0]), /bad shape/],
    [tensors(['a', Array(33).fill(1), 0, 0]), /more than 32 axes/],
    [{ keys: Array(2).fill(['k', 4, u32(1)]) }, /'k' twice/],
    [key(13, ''), /unknown type 13/],
    [key(4, u32(48), 'general.alignment'), /no power of two/],
    [key(4, u32(0), 'general.alignment'), /no power of two/],
    [key(8, u64(1e6)), /truncated/],
    [key(8, u64(-1)), /bytes in a string/],
    [key(9, ggufArray(0, [], 2 ** 40)), /items in its arrays/],
    [key(9, Array(1e4).fill(ggufArray(9, [], 1))), /64 levels/],
  ]) {
    await assert.rejects(open(description), coded('DLW_FORMAT', message));
  }
  for (const [counts, message] of [
    [[-1, 0], /tensors/],
    [[0, 2 ** 32], /keys/],
  ]) {
    const file = join(['GGUF', u32(3), counts.map(u64)]);
    await assert.rejects(openGguf(file), coded('DLW_FORMAT', message));
  }
  await assert.rejects(open({ version: 1 }), coded('DLW_UNSUPPORTED', /version 1/));
});
