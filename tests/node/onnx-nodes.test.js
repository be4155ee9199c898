// The weights that ONNX models keep in Constant nodes and in subgraphs.
import assert from 'node:assert/strict';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { openOnnx, openTensors } from '../../js/files/index.js';
import { cases, coded, range, ROOT } from '../support/common.js';
import {
  external,
  join,
  onnx,
  onnxNode as node,
  onnxOf,
  proto,
  sizeOf,
  u32,
  varint,
} from '../support/model-files.js';
import { digest } from '../support/random.js';
import { assertContents, savedFile, savedPath } from '../support/saved.js';

const [FLOAT, UINT8] = [1, 2];
const model = (graph) => join(onnxOf(graph));

test('constants and subgraphs read as the onnx package reads them', async () => {
  for (const item of cases('onnx_weights').filter(({ file }) => file)) {
    await assertContents(await openOnnx(savedPath(item.file)), item);
  }
});

test('every weight of PaddleOCR and Silero VAD is as the onnx package reads it', async () => {
  const real = cases('onnx_weights').filter((item) => item.model);
  assert.equal(real.length, 6);
  for (const item of real) {
    const file = await openTensors(joinPath(ROOT, 'tests/node_modules', item.model));
    const described = [];
    for (const name of file.tensors.keys()) {
      const tensor = await file.read(name);
      described.push([
        name,
        { dtype: tensor.dtype, shape: tensor.shape, digest: digest(tensor.toBytes()) },
      ]);
      tensor.dispose();
    }
    assert.deepEqual(
      [described.length, file.skipped.size, digest(JSON.stringify(described))],
      [item.count, 0, item.digest],
      item.model,
    );
  }
});

test('initializers keep their names, and only they hide an input', async () => {
  const initializer = (name) =>
    proto(5, [proto(1, 1), proto(2, UINT8), proto(8, name), proto(9, 'a')]);
  const floats = [proto(1, 'value_floats'), proto(7, [u32(0), u32(0)])];
  const file = await openOnnx(
    model([
      ['w', 'x'].map((name) => node('Constant', name, [floats])),
      ['w', 'w', 'w#2'].map(initializer),
      ['w', 'x'].map((name) => proto(11, proto(1, name))),
    ]),
  );
  assert.deepEqual(
    Array.from(file.tensors, ([name, { dtype }]) => `${name} ${dtype}`),
    ['w uint8', 'w#2 uint8', 'w#3 uint8', 'w#4 float32', 'x float32'],
  );
  assert.deepEqual(
    file.inputs.map(({ name }) => name),
    ['x'],
  );
});

test("a constant's list may be packed", async () => {
  const values = [2n ** 63n - 1n, -1n, ...range(7).map(BigInt)];
  const ints = [proto(1, 'value_ints'), proto(8, values.map(varint))];
  const file = await openOnnx(model(node('Constant', 'c', [ints])));
  assert.deepEqual([...(await file.read('c')).data], values);
  const cut = [proto(1, 'value_floats'), proto(7, 'abcde')];
  await assert.rejects(openOnnx(model(node('Constant', 'c', [cut]))), coded('DLW_FORMAT', /'c'/));
});

test('subgraphs may be nested to any depth', async () => {
  const innermost = proto(5, [proto(2, UINT8), proto(8, 'w'), proto(9, '\x07')]);
  const heads = [];
  let size = sizeOf(innermost);
  for (let i = 0; i < 3e4; i++) {
    for (const number of [6, 5, 1]) {
      heads.push(varint(8 * number + 2) + varint(size));
      size += heads.at(-1).length;
    }
  }
  const file = await openOnnx(model([heads.reverse(), innermost]));
  assert.equal((await file.read('w')).get(), 7);
});

test('nodes that hold no weight count as one field, whatever their attributes', async () => {
  const forest = node('TreeEnsemble', 'y', [[proto(1, 'nodes_ids'), '\x40\x01'.repeat(2 ** 23)]]);
  const many = join(node('Relu', 'y', Array(64).fill([])))
    .toString('latin1')
    .repeat(2 ** 15 + 1);
  assert.equal((await openOnnx(model([forest, many]))).tensors.size, 0);
});

test('external data may have doubled slashes, and be shared', async () => {
  const at = (location, offset) => [[1], FLOAT, external({ location, offset })];
  const bytes = onnx([
    ['a', ...at('sub//d.bin', 0)],
    ['b', ...at('sub/d.bin', 4)],
    ['c', ...at('./sub/d.bin', 0)],
  ]);
  const file = await openOnnx([
    new File([join(bytes)], 'm.onnx'),
    new File([new Float32Array([1, 2])], 'd.bin'),
  ]);
  assert.deepEqual((await file.read('a')).toArray(), [1]);
  assert.deepEqual(
    [...'abc'].map((name) => file.stored(name).sharedWith),
    [undefined, undefined, 'a'],
  );
});

test('data files count as used before they are read', async () => {
  const names = ['weights/external.data', 'weights/nodes.data', 'nodes-external.onnx', 'lone.pt'];
  assert.deepEqual((await openTensors(names.map(savedFile))).unused, ['external.data', 'lone.pt']);
  const small = [proto(1, 'value'), proto(5, [proto(2, FLOAT), external({ location: 'scalar' })])];
  const files = [
    new File([model(node('Constant', 'c', [small]))], 'm.onnx'),
    new File(['1234'], 'scalar'),
  ];
  assert.deepEqual((await openTensors(files)).unused, []);
});
