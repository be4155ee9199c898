import assert from 'node:assert/strict';
import { cpSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { progressBar } from '../../js/cli/progress.js';
import { encodeSafetensors, openSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { command, commandInShell } from '../support/command.js';
import { cases, fixture, range, scratchFolder } from '../support/common.js';
import { field, safetensors } from '../support/files.js';
import { join as joinParts, py, torch } from '../support/model-files.js';
import { noise } from '../support/random.js';
import { assertContents, savedCase, savedPath } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const valuesOf = (tensor) => [tensor.toArray()].flat(Infinity).map(Number);

/** Each file's name and bytes. */
const snapshot = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

async function converted(t, source, ...options) {
  const output = join(scratchFolder(t), 'out.safetensors');
  const { status, stdout, stderr } = await command('convert', source, output, ...options);
  assert.equal(status, 0, stderr);
  return { file: await openSafetensors(output), stdout, stderr };
}

test("converted files have NumPy's and PyTorch's values", async (t) => {
  for (const source of [
    'torch.safetensors',
    'fortran.npy',
    'big-endian-c8.npy',
    'scalar.npy',
    'empty.npy',
  ]) {
    const { file, stderr } = await converted(t, fixture(`files/${source}`));
    const expected = cases('files').filter((recorded) => recorded.file === source);
    assert.deepEqual([stderr, file.tensors.size >= expected.length], ['', true]);
    for (const { name, dtype, shape, values } of expected) {
      const tensor = await file.read(name ?? 'array');
      assert.deepEqual([tensor.dtype, tensor.shape, valuesOf(tensor)], [dtype, shape, values]);
    }
  }
});

test("every format converts with its library's values, and tells what it skips", async (t) => {
  const sources = [
    ['gguf', 'encodings.gguf', /'IQ1_M': its encoding, IQ1_M, cannot/],
    ['npz', 'deflated.npz', /'objects': it holds Python objects/],
    ['torch', 'views.pt', /'sparse': it is a sparse tensor/],
    ['onnx', 'external.onnx', /'int4': safetensors cannot hold int4/],
  ];
  for (const [format, source, warning] of sources) {
    const { file, stderr } = await converted(t, savedPath(source));
    const recorded = savedCase(format, source).tensors;
    const isTold = (name) => stderr.includes(`skipped '${name}': `);
    assert.match(stderr, warning);
    assert.deepEqual(
      Object.keys(recorded).filter((name) => file.tensors.has(name) === isTold(name)),
      [],
    );
    const written = [...file.tensors.keys()].map((name) => [
      name,
      { ...recorded[name], strides: undefined },
    ]);
    await assertContents(file, { file: source, tensors: Object.fromEntries(written) });
  }
  const { metadata } = (await converted(t, savedPath('training.pt'))).file;
  const recorded = savedCase('torch', 'training.pt').metadata;
  assert.deepEqual(
    metadata,
    Object.fromEntries(Object.entries(recorded).map((pair) => pair.map(String))),
  );
});

test('--dtype casts floats alone, and what safetensors cannot hold is named', async (t) => {
  const path = join(scratchFolder(t), 'in');
  const tensors = { w: Tensor.from([1.5, 259]), ids: Tensor.from([259], 'int16') };
  writeFileSync(path, encodeSafetensors(tensors, { format: 'pt' }));
  const { file, stdout } = await converted(t, path, '--dtype', 'bf16');
  const [w, ids] = [await file.read('w'), await file.read('ids')];
  assert.deepEqual(
    [w.dtype, w.toArray(), ids.dtype, ids.toArray(), file.metadata],
    ['bfloat16', [1.5, 260], 'int16', [259], { format: 'pt' }],
  );
  assert.match(stdout, /out.safetensors: 2 tensors, \d+ B\n$/);

  const lacking = await converted(t, fixture('files/complex128.npy'));
  assert.equal(lacking.file.tensors.size, 0);
  assert.match(
    lacking.stderr,
    /^dlpack-wasm: skipped 'array': safetensors cannot hold complex128.*\n$/,
  );
});

test('a server that ignores ranges is read in one pass', async (t) => {
  const data = noise(3, 35e6);
  const header = { a: field('U8', [2, 17e6], 0, 34e6), b: field('U8', [1e6], 34e6, 35e6) };
  const bytes = safetensors(header, data);
  let requests = 0;
  const { file } = await converted(
    t,
    await listen(t, (request, response) => (requests++, response.end(bytes))),
  );
  const copy = Buffer.concat([(await file.read('a')).data, (await file.read('b')).data]);
  assert.deepEqual([requests, copy.equals(data)], [2, true]);
});

test('it overwrites only with --force, and never its source', async (t) => {
  const folder = scratchFolder(t);
  const at = (name) => join(folder, name);
  cpSync(fixture('odd-files/overlay'), folder, { recursive: true });
  const [index, shard] = [at('model.safetensors.index.json'), at('base.safetensors')];
  writeFileSync(at('old'), 'old');
  symlinkSync(shard, at('soft'));
  linkSync(shard, at('hard'));
  const before = snapshot(folder);
  const refusals = [
    [/exists: add --force/, index, at('old')],
    [/a file of the source/, index, shard, '--force'],
    [/a file of the source/, at('soft'), shard, '--force'],
    [/a file of the source/, shard, at('hard'), '--force'],
    [/cannot write/, shard, folder, '--force'],
    [/only safetensors.*named as npz/, shard, at('out.npz')],
  ];
  for (const [message, ...args] of refusals) {
    const { status, stderr } = await command('convert', ...args);
    assert.match(stderr, message);
    assert.deepEqual([status, snapshot(folder)], [1, before]);
  }
  await command('convert', index, at('old'), '--force');
  assert.deepEqual((await (await openSafetensors(at('old'))).read('b')).toArray(), [3, 4]);
});

test("it keeps a model's data file, though it skips all that is in it", async (t) => {
  const folder = scratchFolder(t);
  const [model, data] = [join(folder, 'model.onnx'), join(folder, 'data')];
  // Protobuf fields of under 128 bytes: an int4[2] initializer, whose location is `data`.
  const nested = (number, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from([8 * number + 2, body.length]), body]);
  };
  const location = nested(13, nested(1, 'location'), nested(2, 'data'));
  const initializer = nested(5, [8, 2, 16, 22], nested(8, 'w'), location, [112, 1]);
  writeFileSync(model, Buffer.concat([Buffer.from([8, 10]), nested(7, initializer)]));
  writeFileSync(data, '!');
  const { stderr } = await command('convert', model, data, '--force');
  assert.match(stderr, /a file of the source/);
  assert.equal(readFileSync(data, 'utf8'), '!');
});

test('a failure or a signal leaves no partial output, and an older file as it was', async (t) => {
  const folder = scratchFolder(t);
  const output = join(folder, 'out.safetensors');
  writeFileSync(output, 'old');
  const before = snapshot(folder);
  const bytes = encodeSafetensors({ a: Tensor.zeros([9]), b: Tensor.zeros([9]) });
  for (const ending of [1, 'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
    let requests = 0;
    const origin = await listen(t, (request, response) => {
      if (++requests < 3) sendRange(request, response, bytes);
      else if (ending === 1) response.writeHead(404).end();
      else running.child.kill(ending);
    });
    // SIGQUIT would leave a core dump.
    const running = commandInShell('ulimit -c 0; exec "$@"', 'convert', origin, output, '--force');
    assert.deepEqual([(await running).status, snapshot(folder)], [ending, before]);
  }
});

test('it finishes though the reader of its warnings has left', async (t) => {
  const folder = scratchFolder(t);
  const [source, output] = [join(folder, 'in'), join(folder, 'out')];
  const skipped = range(5000).map((i) => [`object${i}`, py.call('some', 'Thing', [])]);
  const value = py.dict([['w', py.tensor({ numel: 1 })], ...skipped]);
  writeFileSync(source, joinParts(torch(value, [[Buffer.from([7, 0, 0, 0])]])));
  const script = '{ "$@" 2>&1; echo "status $?" >&3; } 3>&2 | head -1';
  const { stdout, stderr } = await commandInShell(script, 'convert', source, output);
  assert.match(stdout, /^dlpack-wasm: skipped 'object0'.*\n$/);
  assert.deepEqual([stderr, readdirSync(folder)], ['status 0\n', ['in', 'out']]);
  assert.deepEqual((await (await openSafetensors(output)).read('w')).toArray(), [7]);
});

test('it says so when it finds no tensor', async (t) => {
  const { file, stderr } = await converted(t, savedPath('empty.npz'));
  assert.equal(file.tensors.size, 0);
  assert.match(stderr, /^dlpack-wasm: found no tensor in '.*empty.npz'.*\n$/);
});

test('the progress bar fits a terminal, and stays out of a pipe', () => {
  const drawn = (traits) => {
    let text = '';
    const bar = progressBar({ ...traits, write: (more) => (text += more) }, 4000);
    bar.advance(1000);
    bar.advance(3000);
    bar.erase();
    return text.split('\r\x1b[K');
  };
  assert.deepEqual(drawn({ isTTY: true, columns: 33 }), [
    '',
    '[##------] 25%  1.0 kB of 4.0 kB',
    '[#######] 100%  4.0 kB of 4.0 kB',
    '',
  ]);
  assert.deepEqual(drawn({}), ['']);
});
