// The limits on the names in a file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodeNpy, openTensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import { coded, range } from '../support/common.js';
import { field, safetensors } from '../support/files.js';
import { gguf, join, onnx, proto, py, torch, zip } from '../support/model-files.js';

const namesOf = (count, length) => range(count).map((i) => String(i).padStart(length, 'k'));
const objectOf = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const ARRAY = encodeNpy(Tensor.from(1));
const ONE = 'K\x01';

const WRITERS = {
  'safetensors tensors': (names) => safetensors(objectOf(names, field('U8', [0], 0, 0))),
  'safetensors metadata': (names) => safetensors({ __metadata__: objectOf(names, '') }),
  'GGUF keys': (names) => gguf({ keys: names.map((name) => [name, 0, '\0']) }),
  'GGUF tensors': (names) => gguf({ tensors: names.map((name) => [name, [0], 0, 0]) }),
  '.npz arrays': (names) => zip(names.map((name) => [`${name}.npy`, ARRAY])),
  'PyTorch keys': (names) => torch(py.dict(names.map((name) => [name, ONE]))),
  'ONNX weights': (names) => onnx(names.map((name) => [name, [0], 1, []])),
  'ONNX metadata': (names) => [onnx([]), names.map((name) => proto(14, proto(1, name)))],
};

for (const [kind, write] of Object.entries(WRITERS)) {
  test(`${kind} may have 256 long names, and any number of shorter ones`, async () => {
    const open = (names) => openTensors(join(write(names)));
    const names = [...namesOf(256, 16_001), ...namesOf(3, 16_000)];
    const { tensors, metadata } = await open(names);
    assert.deepEqual([...tensors.keys(), ...Object.keys(metadata)], names);
    await assert.rejects(
      open(namesOf(257, 16_001)),
      coded('DLW_FORMAT', /256 names of over 16000/),
    );
  });
}

test('an index has that limit, and a JSON escape counts as one character', async () => {
  const index = JSON.stringify({ weight_map: objectOf(namesOf(257, 16_001), 'a') });
  await assert.rejects(openTensors(new File([index], 'a.json')), coded('DLW_FORMAT', /256 names/));
  const keys = range(257).map((i) => `"${'\\u00e9'.repeat(3000)}${i}":""`);
  const { metadata } = await openTensors(safetensors(`{"__metadata__":{${keys}}}`));
  assert.equal(Object.keys(metadata).length, 257);
});

test('JSON with too many keys is refused before it is parsed', async () => {
  const opening = openTensors(safetensors(`{${'"":0,'.repeat(8e6)}"":0}`));
  await assert.rejects(opening, coded('DLW_FORMAT', /8000000 keys/));
});

test('a pickle cannot make more names out of few bytes', async () => {
  const open = (value) => openTensors(join(torch(value)));
  const under = (count) => py.dict([['k'.repeat(17_000), py.list(ONE.repeat(count))]]);
  assert.equal(Object.keys((await open(under(256))).metadata).length, 256);
  const filler = 'N0'.repeat(1.2e6);
  const square = py.list([py.list(ONE.repeat(4200)), '2'.repeat(4199)]);
  const longKey = [py.text('k'.repeat(17_000)), 'q\0}', 'h\0Ns'.repeat(257)];
  for (const [value, message] of [
    [under(2000), /256 names/],
    [longKey, /256 names/],
    [[filler, square], /4194304 names/],
  ]) {
    await assert.rejects(open(value), coded('DLW_FORMAT', message));
  }
});
