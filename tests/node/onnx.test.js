import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openOnnx } from '../../js/files/index.js';
import { coded, range } from '../support/common.js';
import { external, join, onnx, proto, u32, varint } from '../support/model-files.js';
import { noise } from '../support/random.js';
import { assertContents, savedBytes, savedCase, savedFile, savedPath } from '../support/saved.js';

const [FLOAT, INT32, INT64] = [1, 6, 7];
const open = (...initializers) => openOnnx(join(onnx(initializers)));

test('inputs, outputs and metadata are as the model declares them', async () => {
  const { inputs, outputs, metadata } = await openOnnx(savedPath('raw.onnx'));
  assert.deepEqual(inputs, [
    { name: 'x', dtype: 'float32', shape: ['batch', 3, null, 0] },
    { name: 'any', dtype: 'string', shape: null },
    { name: 'flag', dtype: 'bool', shape: [] },
    { name: 'list', dtype: null, shape: null },
  ]);
  assert.deepEqual(outputs, [{ ...inputs[0], name: 'y' }]);
  assert.deepEqual(metadata, { author: 'größe', ['__proto__']: 'a name' });
});

test('a repeated field may be packed, unpacked or cut into parts', async () => {
  const one = join(['\0\0\x80\x3f']);
  const file = await open(
    [
      'ints',
      [],
      INT32,
      [
        proto(1, [2, 2].map(varint)),
        proto(5, -1),
        proto(12, 'a note'),
        proto(5, [2, 300].map(varint)),
        proto(5, ''),
        proto(5, 4),
      ],
    ],
    ['floats', [3], FLOAT, [['\x25', one], proto(4, [u32(0), one])]],
  );
  assert.deepEqual((await file.read('ints')).toArray().flat(), [-1, 2, 300, 4]);
  assert.deepEqual((await file.read('floats')).toArray(), [1, 0, 1]);
});

test('a long field of varints reads whole and in part', async () => {
  const values = new BigInt64Array(noise(1, 8e5).buffer).map((value, i) => value >> BigInt(i % 64));
  const file = await open(['a', [values.length], INT64, proto(7, [...values].map(varint))]);
  assert.deepEqual((await file.read('a')).data, values);
  assert.deepEqual(
    [...(await file.read('a', { indices: [-1, 7] })).data],
    [values.at(-1), values[7]],
  );
});

test('opening seeks past the weights', async () => {
  const weights = range(20).map((i) => [`w${i}`, [2 ** 18], FLOAT, proto(9, { hole: 2 ** 20 })]);
  let fetched = 0;
  await openOnnx(join(onnx(weights)), { onProgress: ({ loaded }) => (fetched = loaded) });
  assert.ok(fetched < 200_000, `${fetched}`);
});

test('external data may be in a list, and is missed only by a read', async () => {
  const [model, data] = ['external.onnx', 'weights/external.data'].map(savedFile);
  await assertContents(await openOnnx([data, model]), savedCase('onnx', 'external.onnx'));
  for (const source of [savedBytes('external.onnx'), [model]]) {
    const file = await openOnnx(source);
    await assert.rejects(file.read('float32'), coded('DLW_IO', /external\.data/));
  }
  const lying = join(onnx([['a', [2 ** 40], FLOAT, external({ location: data.name })]]));
  const file = await openOnnx([new File([lying], 'lying.onnx'), data]);
  await assert.rejects(file.read('a'), coded('DLW_FORMAT', /truncated/));
});

test('a model that is wrong is refused by its cause', async () => {
  const outside = ['../a', '/etc/a', 'a/../../b', 'C:\\a', '..\\a', 'http://localhost/a', ''];
  for (const [fields, message] of [
    ...outside.map((location) => [external({ location }), /not a plain file name/]),
    [external({ location: 'a', offset: -1 }), /bad offset/],
    [external({ location: 'a', length: 9 }), /'9' bytes for int32\[2\]/],
    [proto(9, 'seven..'), /7 bytes for int32\[2\]/],
    [proto(5, 1), /1 bytes/],
    [proto(1, -3), /bad shape.*-3/],
    [proto(8, 1), /damaged/],
    ['\0\0', /damaged/],
    ['\x4b', /damaged/],
    [['\x10', '\xff'.repeat(11)], /damaged/],
    [['\x4a', varint(99)], /truncated/],
    ['\x6a\0'.repeat(2 ** 21), /2097152 messages/],
    ['\x10\x06'.repeat(2 ** 23), /8388608 protobuf fields/],
  ]) {
    await assert.rejects(open(['a', [2], INT32, fields]), coded('DLW_FORMAT', message));
  }
  await assert.rejects(
    openOnnx(join([proto(1, 9), proto(2, 'x')])),
    coded('DLW_FORMAT', /no graph/),
  );
  for (const values of [[300], [1, 2, 3]]) {
    const file = await open(['a', [2], INT32, proto(5, values.map(varint))]);
    await assert.rejects(file.read('a'), coded('DLW_FORMAT', /decodes to (more|fewer)/));
  }
  assert.match((await open(['a', [1], 99, []])).skipped.get('a'), /unknown data type 99/);
});
