import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTorch } from '../../js/files/index.js';
import { coded, range } from '../support/common.js';
import { join, legacyTorch, py, torch, u32, u64 } from '../support/model-files.js';
import { savedPath } from '../support/saved.js';

const open = (...args) => openTorch(join(torch(...args)));
const DATA = [1, 2, 3, 4].map(u32);

test('what is no dense tensor is skipped with its reason', async () => {
  const { skipped } = await openTorch(savedPath('views.pt'));
  for (const name of ['sparse', 'meta']) assert.ok(skipped.get(name).includes(name));
  const training = await openTorch(savedPath('training.pt'));
  assert.match(training.skipped.get('args'), /argparse\.Namespace/);
});

test('a pickle that names functions opens with nothing run, and any key is only a name', async (t) => {
  globalThis.canary = t.mock.fn();
  t.after(() => delete globalThis.canary);
  const calls = [
    py.call('globalThis', 'canary', []),
    py.call('builtins', 'eval', [py.text('canary()')]),
    [py.call('builtins', 'getattr', [py.name('__proto__', 'constructor')]), ')R'],
    ['(', py.text('canary()'), 'iconstructor\nconstructor\n'],
    ['(', py.name('globalThis', 'canary'), 'o', py.dict([['name', py.int(1)]]), 'b'],
    '\x82\x01',
    py.call('numpy.core.multiarray', 'scalar', [py.name('globalThis', 'canary'), py.text('')]),
    py.call('copyreg', '_reconstructor', [py.name('globalThis', 'canary'), 'NN']),
    py.call('_codecs', 'encode', [py.text('canary()'), py.text('rot13')]),
  ];
  const file = await open(
    py.dict([
      ['calls', py.list(calls)],
      ['__proto__', py.int(1)],
      ['constructor', py.dict([['prototype', py.int(2)]])],
    ]),
  );
  assert.equal(file.skipped.size, calls.length);
  assert.deepEqual(file.metadata, { ['__proto__']: 1, 'constructor.prototype': 2 });
  assert.equal(globalThis.canary.mock.callCount(), 0);
});

test('keys of any type give names, and none is lost to another', async () => {
  const pairs = [
    [py.text('a.b'), py.int(1)],
    [py.text('a'), py.dict([['b', py.int(2)]])],
    [py.tuple([py.text('a'), py.text('b')]), py.int(3)],
    ['N', py.int(2n ** 63n - 1n)],
    ['\x88', 'I-12\n'],
    [py.text('self'), 'h\0'],
    [
      py.text('old'),
      py.call('collections', 'OrderedDict', [py.list([py.list(['U\x01k', 'K\x05'])])]),
    ],
  ];
  assert.deepEqual((await open(['}q\0(', pairs, 'u'])).metadata, {
    'a.b': 1,
    'a.b#2': 2,
    'a.b#3': 3,
    None: 2n ** 63n - 1n,
    True: -12,
    'old.k': 5,
  });
});

test('objects that share one long list do not each walk it', async () => {
  const list = [
    py.name('collections', 'OrderedDict'),
    'q\x01',
    py.list('N'.repeat(2e5)),
    '\x85q\x02',
  ];
  const file = await open([list, py.list('h\x01h\x02R'.repeat(1e5))]);
  assert.deepEqual(file.metadata, {});
});

test('large bytes in a pickle are never read', async () => {
  const value = py.list([['B', u32(2 ** 24), { hole: 2 ** 24 }], py.tensor({ numel: 4 })]);
  let fetched = 0;
  const onProgress = ({ loaded }) => (fetched = loaded);
  const file = await openTorch(join(torch(value, [DATA])), { onProgress });
  assert.ok(fetched < 2 ** 21, `${fetched}`);
  assert.deepEqual((await file.read('1')).toArray(), [1, 2, 3, 4]);
});

test('a tensor stays inside its storage, in both formats', async () => {
  for (const write of [torch, legacyTorch]) {
    for (const [view, message] of [
      [{ shape: [5] }, /20 bytes of a storage of 16/],
      [{ offset: 1 }, /20 bytes/],
      [{ shape: [2], strides: [2 ** 52] }, /bytes of a storage|bad shape/],
      [{ offset: 3, strides: [-1] }, /bad offset or strides/],
      [{ shape: [-1] }, /bad shape/],
      [{ strides: [1, 1] }, /bad shape/],
      [{ numel: 5 }, /lacks the 20 bytes|truncated/],
      [{ key: '1' }, /storage '[01]'/],
    ]) {
      const bytes = join(write(py.tensor({ numel: 4, ...view }), [DATA]));
      await assert.rejects(openTorch(bytes), coded('DLW_FORMAT', message));
    }
  }
  const shorter = await openTorch(join(legacyTorch(py.tensor({ numel: 3 }), [DATA])));
  await assert.rejects(shorter.read('array'), coded('DLW_FORMAT', /4 elements/));
  const repeated = await open(py.tensor({ numel: 4, shape: [2 ** 40, 4], strides: [0, 1] }), [
    DATA,
  ]);
  assert.equal((await repeated.read('array')).get(2 ** 39, 2), 3);
});

test('a pickle that is wrong or past a limit is refused by its cause', async () => {
  const doubling = [']', range(60).map(() => '2\x86')];
  const longKeys = [py.text('k'.repeat(1e6)), 'q\0', '}h\0'.repeat(200), 'K\x01', 's'.repeat(200)];
  for (const [value, message] of [
    ['', /a value is missing/],
    ['N(\x85', /a value is missing/],
    ['t', /a mark is missing/],
    ['h\x05', /number 5/],
    ['NNR', /a call is none/],
    ['}(Nu', /a key has no value/],
    ['\xff', /0xff is unknown/],
    [['c', 'a'.repeat(5000)], /does not end/],
    [['\x8e', u64(-1)], /truncated/],
    [['X', u32(1e6)], /truncated/],
    [['N', '\x85'.repeat(1e5)], /256 levels/],
    [doubling, /more names than its size allows/],
    [longKeys, /more names than its size allows/],
    [')0'.repeat(2 ** 21 + 1), /objects in its pickle/],
    ['N0'.repeat(2 ** 22 + 1), /pickle instructions/],
  ]) {
    await assert.rejects(open(value), coded('DLW_FORMAT', message));
  }
  const bomb = open('}'.repeat(2 ** 22), [], { isDeflated: true });
  await assert.rejects(bomb, coded('DLW_FORMAT', /inflated pickle/));
  await assert.rejects(openTorch(join('\x80\x04}\x94.')), coded('DLW_FORMAT', /torch\.save/));
});
