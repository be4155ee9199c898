import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { headersFor } from '../../js/cli/headers.js';
import { encodeSafetensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { command } from '../support/command.js';
import { fixture, ROOT, scratchFolder } from '../support/common.js';
import { writeHugeFile } from '../support/files.js';
import { startHub, TOKEN } from '../support/hub.js';
import { savedPath } from '../support/saved.js';
import { listen, sendRange } from '../support/server.js';

const EVIL = 'a\x1b[2J\n\x9b\u202e';

function sample(t) {
  const path = join(scratchFolder(t), 'my model.safetensors');
  const tensors = {
    ids: Tensor.from([1n, 2n ** 60n]),
    w: Tensor.full([30, 100], 0.1).set(0, 1, NaN),
    [EVIL]: Tensor.from(2.5),
  };
  writeFileSync(path, encodeSafetensors(tensors, { note: '\x07' }));
  return path;
}

test('inspect lists tensors and totals, with control characters escaped', async (t) => {
  const { stdout } = await command('inspect', sample(t));
  const lines = stdout.split('\n').map((line) => line.replace(/ {2,}/g, '|'));
  assert.deepEqual(lines, [
    'name|dtype|shape|size',
    'ids|int64|[2]|16 B',
    'w|float32|[30, 100]|12.0 kB',
    'a\\u001b[2J\\u000a\\u009b\\u202e|float32|[]|4 B',
    '',
    'dtype|tensors|elements|size',
    'int64|1|2|16 B',
    'float32|2|3,001|12.0 kB',
    'total|3|3,003|12.0 kB',
    '',
    'metadata|value',
    'note|\\u0007',
    '',
  ]);
});

test('--json is exact, and safe for a terminal too', async (t) => {
  const path = sample(t);
  const { stdout } = await command('inspect', '--json', path);
  assert.match(stdout, /^[ -~\n]*$/);
  const { tensors, dtypes, total } = JSON.parse(stdout);
  assert.deepEqual(
    [tensors[2], dtypes.float32, total.nbytes],
    [
      { name: EVIL, dtype: 'float32', shape: [], numel: 1, nbytes: 4 },
      { tensors: 2, numel: 3001, nbytes: 12004 },
      12020,
    ],
  );
  assert.deepEqual(JSON.parse((await command('inspect', path, 'ids', '--json')).stdout).rows, [
    { index: [], values: [1, '1152921504606846976'] },
  ]);
});

test('a preview shows the first values, and reads only those', async (t) => {
  assert.match(
    (await command('inspect', sample(t), 'w')).stdout,
    /^w {2}float32 {2}\[30, 100\] {2}12.0 kB\n\[0, :\] {2}0.1 {2}NaN {2}0.1.* \.\.\.\n[^]*\[7, :\].*\n\.\.\.\n$/,
  );
  assert.match(
    (await command('inspect', fixture('files/fortran.npy'), 'array')).stdout,
    /\[1, 2, :\] +20 +21 +22 +23\n$/,
  );
  const huge = writeHugeFile(join(scratchFolder(t), 'huge'));
  const sizes = [];
  const origin = await listen(t, (request, response) =>
    sizes.push(sendRange(request, response, huge)),
  );
  assert.match((await command('inspect', origin, 'w')).stdout, /20.0 GB\n\[0, :\] +0 +1 +2 /);
  assert.deepEqual(sizes.slice(1), Array(8).fill(32));
});

test('a preview of what has no values shows its bytes', async () => {
  assert.match(
    (await command('inspect', fixture('odd-files/bf16-void.npy'), 'array')).stdout,
    /hexadecimal:\n\[:\] {2}803f {2}0040\n$/,
  );
  const path = savedPath('encodings.gguf');
  const report = async (name) =>
    JSON.parse((await command('inspect', path, name, '--json')).stdout);
  const { encoding, rows } = await report('IQ1_M');
  assert.deepEqual([encoding, rows[0].bytes.length, rows[0].values], ['IQ1_M', 8, undefined]);
  assert.ok(readFileSync(path).includes(rows[0].bytes.join(''), 'hex'));
  assert.equal((await report('Q4_K')).rows[0].values.length, 8);
});

test('inspect shows encodings, skipped entries, ports and typed metadata', async () => {
  const wanted = [
    ['encodings.gguf', /^Q4_K +Q4_K +\[2, 256\] +288 B$/m],
    ['deflated.npz', /^skipped +reason\n[^]*^dates +it holds dates/m],
    ['training.pt', /^model.0.weight +float32 +\[3, 4\] +48 B$/m],
    ['raw.onnx', /^input +dtype +shape\n[^]*^output +dtype +shape$/m],
  ];
  for (const [name, pattern] of wanted) {
    assert.match((await command('inspect', savedPath(name))).stdout, pattern);
  }
  const json = async (name) =>
    JSON.parse((await command('inspect', '--json', savedPath(name))).stdout);
  const { format, tensors } = await json('encodings.gguf');
  assert.deepEqual(
    [format, tensors[0]],
    [
      'gguf',
      {
        name: 'Q4_0',
        dtype: 'float32',
        encoding: 'Q4_0',
        shape: [2, 256],
        numel: 512,
        nbytes: 288,
      },
    ],
  );
  assert.ok(Object.values((await json('typed.gguf')).metadata).some(Array.isArray));
});

test('a failure is one line on stderr, with a status', async (t) => {
  const failures = [
    [1, /no such file/, 'inspect', 'gone\n.npy'],
    [1, /no tensor 'x'/, 'inspect', sample(t), 'x'],
    [1, /not a safetensors/, 'inspect', join(ROOT, 'LICENSE')],
    [2, /no command/],
    [2, /needs a path/, 'inspect'],
    [2, /--jsn/, 'inspect', 'a', '--jsn'],
    [2, /no option --force/, 'inspect', 'a', '--force'],
    [2, /like 'Name: value'/, 'inspect', 'a', '--header', 'Bearer x'],
    [2, /command 'http:..host.a' /, 'http://me:secret@host/a?token=secret'],
    [2, /needs a path to write/, 'convert', 'a'],
    [2, /needs a path to write/, 'convert', 'a', '-'],
    [2, /--dtype must be one of/, 'convert', 'a', 'b', '--dtype', 'int8'],
  ];
  for (const [expected, message, ...args] of failures) {
    const { status, stdout, stderr } = await command(...args);
    assert.deepEqual([status, stdout], [expected, '']);
    assert.match(stderr, new RegExp(`^dlpack-wasm: .*${message.source}.*\n$`));
  }
  assert.match((await command('--help')).stdout, /^Usage: dlpack-wasm inspect/);
});

test('--header reaches the server, and HF_TOKEN does not', async (t) => {
  const { origin } = await startHub(t, { model: readFileSync(sample(t)) });
  process.env.HF_TOKEN = 'hf_secret';
  t.after(() => delete process.env.HF_TOKEN);
  assert.match((await command('inspect', `${origin}/model`)).stderr, /401.*gated.*token/);
  const headers = ['--header', `Authorization: ${TOKEN.Authorization}`, '--header', 'X-A: b:c'];
  assert.match((await command('inspect', `${origin}/model`, 'w', ...headers)).stdout, /NaN/);
});

test('HF_TOKEN is for huggingface.co alone, over TLS', () => {
  const tokenFor = (source, lines = []) => headersFor(source, lines, 'T\n').get('authorization');
  for (const source of ['https://huggingface.co/a/b', 'HTTPS://HuggingFace.co:443/a']) {
    assert.deepEqual(
      [tokenFor(source), tokenFor(source, ['authorization: mine'])],
      ['Bearer T', 'mine'],
    );
    assert.equal(headersFor(source, [], '').get('authorization'), null);
  }
  const others = [
    'http://huggingface.co/a',
    'https://huggingface.co:8443/a',
    'https://huggingface.co.example/a',
    'https://cdn.huggingface.co/a',
    'https://huggingface.co@host.example/a',
    'https://host.example/huggingface.co',
    'huggingface.co/a',
    'https://',
  ];
  assert.deepEqual(
    others.filter((source) => tokenFor(source)),
    [],
  );
});
