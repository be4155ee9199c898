// What PyTorch's files hold beside dense tensors, and their older layouts.
import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { openSafetensors, openTensors, openTorch } from '../../js/files/index.js';
import { memoryStats, Tensor } from '../../js/index.js';
import { command } from '../support/command.js';
import { cases, coded, range, scratchFolder } from '../support/common.js';
import { join, py, torch, u32 } from '../support/model-files.js';
import { digest, noise, seeded } from '../support/random.js';
import { assertContents, savedBytes, savedCase, savedPath } from '../support/saved.js';

const RECORDED = cases('saved_torch_kinds');
const open = (...args) => openTorch(join(torch(...args)));
const tiesOf = (file) =>
  [...file.tensors.keys()]
    .filter((name) => 'sharedWith' in file.stored(name))
    .map((name) => [name, file.stored(name).sharedWith]);

test('NumPy values, subclasses, quantized tensors and old layouts are what torch.load gives', async () => {
  for (const item of RECORDED.filter(({ tensors }) => tensors)) {
    for (const opener of [openTorch, openTensors]) {
      await assertContents(await opener(savedPath(item.file)), item);
    }
  }
});

test("scripted and packed weights have the names of state_dict(), or of a frozen module's code", async () => {
  for (const { file: name, weights } of RECORDED.filter(({ weights }) => weights)) {
    const file = await openTensors(savedPath(name));
    const tensors = Object.fromEntries([...file.tensors.keys()].map((key) => [key, weights[key]]));
    assert.deepEqual(tensors, weights, name);
    await assertContents(file, {
      file: name,
      tensors,
      skipped: name === 'script.pt' ? ['mode'] : [],
    });
  }
  const file = await openTorch(savedPath('script.pt'));
  assert.deepEqual(file.metadata, {
    'sizes.0': 4,
    'sizes.1': 5,
    'rates.first': 0.5,
    'words.0': 'a',
  });
  assert.deepEqual(tiesOf(file), [['layers.2.weight', 'layers.0.weight']]);
});

test("a quantized layer's output has its scale and zero point in the metadata", async () => {
  for (const { file: name, outputs } of RECORDED.filter(({ outputs }) => outputs)) {
    const { metadata } = await openTorch(savedPath(name));
    for (const key of Object.keys(outputs)) assert.equal(metadata[key], outputs[key], key);
  }
});

test('convert writes every new kind', async (t) => {
  const folder = scratchFolder(t);
  for (const name of ['numpy2.pt', 'quantized.pt', 'module-tar.pth']) {
    const output = joinPath(folder, `${name}.safetensors`);
    assert.equal((await command('convert', savedPath(name), output)).status, 0);
    const file = await openSafetensors(output);
    for (const [key, expected] of Object.entries(savedCase('torch_kinds', name).tensors)) {
      assert.equal(digest((await file.read(key)).toBytes()), expected.digest, `${key} in ${name}`);
    }
  }
});

test('only the same view of the same bytes is a tied weight', async () => {
  for (const name of ['views.pt', 'views-legacy.pt']) {
    assert.deepEqual(tiesOf(await openTorch(savedPath(name))), [['tied', 'base']]);
  }
  assert.deepEqual(tiesOf(await openTorch(savedPath('quantized.pt'))), [['tied', 'rows']]);
  const file = await openTorch(savedPath('module.pt'));
  file.close();
  assert.deepEqual(file.stored('head.weight'), {
    encoding: 'float32',
    nbytes: 60,
    sharedWith: 'embed.weight',
  });
  const shards = await openTorch(savedPath('shard.bin.index.json')); // each calls its storage '0'
  assert.deepEqual(tiesOf(shards), []);
});

test('inspect counts tied weights once, and shows quantized ones', async () => {
  const path = savedPath('subclasses2.pt');
  const { tensors, total } = JSON.parse((await command('inspect', '--json', path)).stdout);
  assert.deepEqual(
    tensors.map(({ sharedWith }) => sharedWith),
    [undefined, undefined, undefined, 'attributes.w'],
  );
  assert.deepEqual(total, { tensors: 3, numel: 10, nbytes: 40 });
  const { stdout } = await command('inspect', savedPath('quantized.pt'));
  assert.match(stdout, /^rows +qint8 +\[4, 5, 3, 2\] +120 B$[^]*^tied +counted as\ntied +rows$/m);
  const scalar = await command('inspect', savedPath('quantized.pt'), 'scalar', '--json');
  assert.equal(JSON.parse(scalar.stdout).rows[0].values.length, 1);
});

const real = (value) => ['G', Buffer.from(new Float64Array([value]).buffer).reverse()];

function quantized({ numel, shape, strides, offset = 0 }, scales, zeroPoints, axis) {
  const id = [py.text('storage'), py.name('torch', 'QInt8Storage'), py.text('0'), py.text('cpu')];
  const lists = [py.list(scales.map(real)), py.list(zeroPoints.map(py.int))];
  return py.call('torch._utils', '_rebuild_qtensor', [
    [py.tuple([id, py.int(numel)]), 'Q', py.int(offset)],
    [shape, strides].map((sizes) => py.tuple(sizes.map(py.int))),
    py.tuple([py.name('torch', 'per_channel_affine'), lists, py.int(axis)]),
  ]);
}

test('any part of a tensor that is quantized by channel has its own channels', async () => {
  const { below, shuffle } = seeded(15);
  for (let round = 0; round < 30; round++) {
    // The first ones are read in several pieces.
    const sizes = round < 6 ? [50, 70, 40] : range(3).map(() => 2 + below(6));
    const bytes = noise(round, sizes[0] * sizes[1] * sizes[2]);
    const codes = Tensor.fromBytes(bytes, sizes, 'int8')
      .permute(shuffle([0, 1, 2]))
      .slice(...sizes.map(() => [below(2), null, 1 + below(2)]));
    const axis = below(3);
    const scales = range(codes.shape[axis]).map((i) => 0.1 + i / 7);
    const zeroPoints = scales.map(() => below(100) - 50);
    const { shape, strides, offset } = codes;
    const layout = { numel: bytes.length, shape, strides, offset };
    const file = await open(quantized(layout, scales, zeroPoints, axis), [bytes]);
    const value = (code, index) => (code - zeroPoints[index[axis]]) * scales[index[axis]];
    const expected = Tensor.from(
      codes
        .toArray()
        .map((plane, i) => plane.map((row, j) => row.map((code, k) => value(code, [i, j, k])))),
    );
    const slice = shape.map((size) => [below(size), null]);
    assert.deepEqual((await file.read('array')).toTypedArray(), expected.toTypedArray());
    assert.deepEqual(
      (await file.read('array', { slice })).toTypedArray(),
      expected.slice(...slice).toTypedArray(),
    );
    assert.deepEqual((await file.read('array', { raw: true })).toBytes(), codes.toBytes());
    assert.deepEqual(file.stored('array'), { encoding: 'qint8', nbytes: codes.numel() });
  }
});

test('scales that do not fit their tensor are refused, and overlapping channels skipped', async () => {
  const layout = { numel: 4, shape: [2, 2], strides: [2, 1] };
  for (const parameters of [
    [[1], [0, 0], 0],
    [[1, 1], [0, 0], 2],
  ]) {
    await assert.rejects(
      open(quantized(layout, ...parameters), ['abcd']),
      coded('DLW_FORMAT', /bad scales/),
    );
  }
  const woven = await open(quantized({ ...layout, strides: [1, 1] }, [1, 2], [0, 0], 0), ['abcd']);
  assert.match(woven.skipped.get('array'), /channels overlap/);
});

function numpyArray(length, data) {
  const dtype = [
    py.call('numpy', 'dtype', [py.text('u1')]),
    py.tuple([py.int(3), py.text('|')]),
    'b',
  ];
  const state = py.tuple([py.int(1), py.tuple([py.int(length)]), dtype, '\x89', data]);
  return [py.call('numpy.core.multiarray', '_reconstruct', []), state, 'b'];
}
const encoded = (utf8) =>
  py.call('_codecs', 'encode', [['X', u32(utf8.length), utf8], py.text('latin1')]);

test('a large NumPy array is not fetched by opening, and reads whole and in part', async () => {
  const bytes = noise(1, 3e6);
  const spelled = encoded(Buffer.from(Buffer.from(bytes).toString('latin1')));
  for (const data of [spelled, ['B', u32(bytes.length), bytes]]) {
    let fetched = 0;
    const onProgress = ({ loaded }) => (fetched = loaded);
    const file = await openTorch(join(torch(numpyArray(bytes.length, data))), { onProgress });
    assert.ok(fetched < 2e6, `${fetched}`);
    assert.equal(digest((await file.read('array')).data), digest(bytes));
    assert.deepEqual(
      (await file.read('array', { rows: [-3, null] })).toTypedArray(),
      bytes.slice(-3),
    );
  }
});

test('a NumPy array with the wrong bytes is refused', async () => {
  for (const data of [encoded('abc'), ['C\x05', 'abcde'], 'N', encoded('ab\xc4\x80c')]) {
    await assert.rejects(open(numpyArray(4, data)), coded('DLW_FORMAT', /its 4 bytes/));
  }
  const before = memoryStats().liveBytes;
  for (const [text, message] of [
    ['\xc4\x80'.repeat(1000), /not Latin-1/],
    ['a'.repeat(2000), /decodes to more/],
  ]) {
    const file = await open(numpyArray(1000, encoded(text)));
    await assert.rejects(file.read('array'), coded('DLW_FORMAT', message));
  }
  assert.ok(memoryStats().liveBytes <= before);
});

test('a tar that is cut short or lacks a file is refused, and one of other files is named', async () => {
  const tar = savedBytes('old-tar.pth').toString('latin1');
  for (const [text, message] of [
    [tar.slice(0, 3600), /truncated/],
    [tar.replace('tensors', 'tenants'), /no 'tensors'/],
    [tar.replace('U\x012Q', 'U\x013Q'), /lacks the tensor or storage '3'/],
    [tar.replace('00000000067', '0000000006x'), /damaged tar header/],
    [tar.replace('sys_info', 'README.1'), /but a tar archive/],
  ]) {
    await assert.rejects(openTensors(join(text)), coded('DLW_FORMAT', message));
  }
});
