// Models that come as several files.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  encodeNpy,
  encodeSafetensors,
  openSafetensors,
  openTensors,
} from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { coded, fixture, range, scratchFolder } from '../support/common.js';
import { seeded } from '../support/random.js';
import { savedBytes, savedFile } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const INDEX = 'model.safetensors.index.json';

const shard = (name, value) => encodeSafetensors({ [name]: Tensor.from(value) }, { [name]: '!' });
const index = (map) => Buffer.from(JSON.stringify({ weight_map: map }));
const toFiles = (files) => Object.entries(files).map(([name, bytes]) => new File([bytes], name));

async function contentsOf(source) {
  const file = await openTensors(source);
  const contents = {};
  for (const name of file.tensors.keys()) contents[name] = (await file.read(name)).toArray();
  return contents;
}

test('the index decides which tensors count, as in transformers', async () => {
  for (const name of ['overlay', 'unlisted']) {
    const folder = fixture(`odd-files/${name}`);
    const files = readdirSync(folder).map((at) => new File([readFileSync(join(folder, at))], at));
    for (const source of [join(folder, INDEX), files]) {
      assert.deepEqual(await contentsOf(source), { a: [1, 2], b: [3, 4] }, name);
    }
  }
});

test('shards may lie in subfolders, and a tensor that is listed in vain is skipped', async (t) => {
  const folder = scratchFolder(t);
  const map = { a: 'sub/1', b: './2', ['__proto__']: 'sub/1' };
  const files = { [INDEX]: index(map), 'sub/1': shard('a', 1), 2: shard('b', 2) };
  mkdirSync(join(folder, 'sub'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const origin = await listen(t, (request, response) =>
    sendRange(request, response, files[request.url.slice(1)]),
  );
  const pick = (describe) =>
    Object.entries(files).map(([path, bytes]) =>
      Object.assign(new File([bytes], path.split('/').pop()), describe(path)),
    );
  const pickedAsFolder = pick((path) => ({ webkitRelativePath: `model/${path}` }));
  for (const source of [
    join(folder, INDEX),
    `${origin}/${INDEX}`,
    pick(() => {}),
    pickedAsFolder,
  ]) {
    assert.deepEqual(await contentsOf(source), { a: 1, b: 2 });
    const file = await openSafetensors(source);
    assert.deepEqual([file.format, [...file.skipped.keys()]], ['safetensors', ['__proto__']]);
    await assert.rejects(
      file.read('__proto__'),
      (error) =>
        error.code === 'DLW_FORMAT' && error.message.endsWith(file.skipped.get('__proto__')),
    );
  }
});

test("shards get their index's query, or do without it", async (t) => {
  const files = { index: index({ a: 'a', b: 'sub/b' }), a: shard('a', 1), b: shard('b', 2) };
  const routes = {
    '/key/index.json?sig=S': 'index',
    '/key/a?sig=S': 'a',
    '/key/sub/b?sig=S': 'b',
    '/signed/index.json?sig=S': 'index',
    '/signed/a': 'a',
    '/signed/sub/b': 'b',
    '/o/dir%2Findex.json?alt=media': 'index',
    '/o/dir%2Fa?alt=media': 'a',
    '/o/dir%2Fsub%2Fb?alt=media': 'b',
    '/closed/index.json?sig=S': 'index',
  };
  const denied = [];
  const origin = await listen(t, (request, response) => {
    if (routes[request.url]) return sendRange(request, response, files[routes[request.url]]);
    denied.push(request.url);
    response.writeHead(403).end();
  });
  for (const url of [
    'key/index.json?sig=S',
    'signed/index.json?sig=S',
    'o/dir%2Findex.json?alt=media',
  ]) {
    assert.deepEqual(await contentsOf(`${origin}/${url}`), { a: 1, b: 2 });
  }
  assert.deepEqual(denied.sort(), ['/signed/a?sig=S', '/signed/sub/b?sig=S']);
  await assert.rejects(openTensors(`${origin}/closed/index.json?sig=S`), { status: 403 });
});

test('shards with no index open as one, and files of other kinds are passed over', async () => {
  const files = {
    'm-2.safetensors': shard('b', 2),
    'config.json': '{"a": 1}',
    'README.md': '# A model',
    'm-1.safetensors': shard('a', 1),
  };
  assert.deepEqual(Object.entries(await contentsOf(toFiles(files))), [
    ['a', 1],
    ['b', 2],
  ]);
  assert.deepEqual((await openSafetensors(toFiles(files))).metadata, { a: '!', b: '!' });
  assert.deepEqual(await contentsOf([new Blob([shard('a', 1)]), new Blob([shard('b', 2)])]), {
    a: 1,
    b: 2,
  });

  const faults = [
    ['DLW_FORMAT', /'a' comes twice/, { 'm-3.safetensors': shard('a', 3) }],
    ['DLW_FORMAT', /Git LFS/, { 'm-3.safetensors': 'version https://git-lfs.github.com/spec/v1' }],
    ['DLW_FORMAT', /one by one/, { 'x.npy': encodeNpy(Tensor.from(1)) }],
    ['DLW_IO', /needs 'm-3', and the list has none/, { [INDEX]: index({ c: 'm-3' }) }],
    ['DLW_FORMAT', /plain file name/, { [INDEX]: index({ a: '../m-1.safetensors' }) }],
  ];
  for (const [code, message, more] of faults) {
    await assert.rejects(openTensors(toFiles({ ...files, ...more })), coded(code, message));
  }
  await assert.rejects(openTensors(toFiles({ 'a.txt': 'text' })), coded('DLW_FORMAT', /none of/));
  await assert.rejects(
    openTensors(new File([index({ a: 'a' })], INDEX)),
    coded('DLW_IO', /list of Files/),
  );
  for (const list of [[], ['a path'], [null]]) {
    await assert.rejects(openTensors(list), coded('DLW_INVALID'));
  }
});

test('unused names the Files that were passed over, in the order of the list', async () => {
  const unusedOf = async (files) => (await openTensors(toFiles(files))).unused;
  const files = {
    'z.txt': 'text',
    'b.safetensors': shard('b', 2),
    'a.safetensors': shard('a', 1),
    '._a': '',
  };
  assert.deepEqual(await unusedOf(files), ['z.txt', '._a']);
  assert.deepEqual(await unusedOf({ ...files, [INDEX]: index({ a: 'a.safetensors' }) }), [
    'z.txt',
    'b.safetensors',
    '._a',
  ]);
  const parts = [3, 1, 2].map((number) => savedFile(`split-0000${number}-of-00003.gguf`));
  assert.deepEqual((await openTensors(parts)).unused, []);
  assert.deepEqual((await openTensors(shard('a', 1))).unused, []);
});

test('several .npy Files open as one, and one alone keeps its name', async () => {
  const [x, y] = [1, 2].map((value) => encodeNpy(Tensor.from(value)));
  assert.deepEqual(await contentsOf(toFiles({ 'x.npy': x, 'y.z.NPY': y })), { x: 1, 'y.z': 2 });
  assert.deepEqual(await contentsOf(toFiles({ 'x.npy': x, 'a.txt': 'text' })), { array: 1 });
  await assert.rejects(
    openTensors(toFiles({ 'x.npy': x, x: y })),
    coded('DLW_FORMAT', /'x' comes twice/),
  );
});

test("a trainer's folder opens, whatever else it holds", async () => {
  const files = {
    'model.safetensors': shard('a', 1),
    '._model.safetensors': '\0\x05\x16\x07',
    'training_args.bin': savedBytes('no-tensors.gguf'), // a known format, and no tensors
  };
  assert.deepEqual(await contentsOf(toFiles(files)), { a: 1 });
  const others = {
    'optimizer.pt': savedBytes('training.pt'),
    'model.onnx': savedBytes('raw.onnx'),
  };
  const { tensors } = await openSafetensors(toFiles({ ...files, ...others }));
  assert.deepEqual([...tensors.keys()], ['a']);
  await assert.rejects(openSafetensors(toFiles(others)), coded('DLW_FORMAT', /use openOnnx/));
});

test('every truncation and 2,000 mutations of an index end in a result or a coded error', async () => {
  const { below, pick } = seeded(11);
  const shards = toFiles({ a: shard('x', 1), b: shard('y', 2) });
  const bytes = Buffer.from('{"metadata":{"n":[1]},"weight_map":{"x":"a","y":"./b","z":"a"}}');
  const mutants = range(bytes.length).map((length) => bytes.subarray(0, length));
  for (let round = 0; round < 2000; round++) {
    mutants.push(Buffer.from(bytes));
    const snippet = pick(['..', '/', '"', '\\', '{', '[', 'null', '7', 'b', '\0', '\xff', ' ']);
    mutants.at(-1).write(snippet, below(bytes.length), 'latin1');
  }
  const outcomes = new Set();
  for (const mutant of mutants) {
    const opening = contentsOf([new File([mutant], INDEX), ...shards]);
    outcomes.add(
      await opening.then(
        () => 'read',
        (error) => error.code,
      ),
    );
  }
  assert.deepEqual([...outcomes].sort(), ['DLW_FORMAT', 'DLW_IO', 'read']);

  // Newer engines write JSON without recursion, and so take any depth.
  const nested = '['.repeat(1e5) + ']'.repeat(1e5);
  const opening = openTensors(new File([`{"metadata":{"a":${nested}},"weight_map":{}}`], INDEX));
  await opening.then(
    ({ metadata }) => assert.equal(metadata.a, nested),
    () => assert.rejects(opening, coded('DLW_FORMAT', /deep/)),
  );
});
