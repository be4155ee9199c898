/** Opening model files: against a peer, and as they grow. */
import { join as joinPath } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gguf as peerGguf } from '@huggingface/gguf';
import { encodeNpy, encodeSafetensors, openGguf, openTensors } from '../../js/files/index.js';
import { Tensor } from '../../js/index.js';
import * as make from '../../tests/support/model-files.js';
import { withScratchFolder } from '../disk.js';
import { assertClose, median, noise, race } from '../measure.js';
import { ratio, table } from '../report.js';

export const title = 'Opening model files, in ms';
export const engines = ['node'];

const TOKENS = 150_000;
const COUNTS = [10_000, 100_000];

/** Tokens of 2 to 9 letters, half of them after byte-level BPE's sign for a space. */
function vocabulary() {
  const letters = Buffer.from(noise(10 * TOKENS).map((byte) => 97 + (byte % 26))).toString();
  const tokens = Array.from(
    { length: TOKENS },
    (_, i) => `${i % 2 ? 'Ġ' : ''}${letters.slice(10 * i, 10 * i + 2 + (i % 8))}`,
  );
  const merges = tokens.map((token) => `${token.slice(0, 2)} ${token.slice(2)}`);
  const strings = (items) => make.join(make.ggufArray(8, items.map(make.ggufString)));
  return make.gguf({
    keys: [
      ['tokenizer.ggml.tokens', 9, strings(tokens)],
      ['tokenizer.ggml.token_type', 9, make.ggufArray(5, { hole: 4 * TOKENS }, TOKENS)],
      ['tokenizer.ggml.merges', 9, strings(merges)],
    ],
    tensors: Array.from({ length: 300 }, (_, i) => [`blk.${i}.weight`, [8], 0, 32 * i]),
    data: { hole: 2 ** 26 },
  });
}

function openVocabulary() {
  return withScratchFolder(async (folder) => {
    const path = joinPath(folder, 'model.gguf');
    make.writeSparse(path, vocabulary());
    const ours = () => openGguf(path);
    const peer = () => peerGguf(path, { allowLocalFile: true });
    const { metadata } = await peer();
    for (const [key, value] of Object.entries((await ours()).metadata)) {
      if (!isDeepStrictEqual(value, metadata[key])) throw new Error(`${key} differs`);
    }
    return await race({ ours, peer }, 3);
  });
}

/** For each format, a file of tensors with these names, each of 8 numbers of 4 bytes. */
function writers() {
  const weight = Tensor.zeros([8], 'int32');
  const [bytes, array] = [new Uint8Array(32), encodeNpy(weight)];
  const arrays = (names) => names.map((name) => [`${name}.npy`, array]);
  const pickled = (names) =>
    make.py.dict(
      names.map((name, i) => [name, make.join(make.py.tensor({ key: `${i}`, numel: 8 }))]),
    );
  return {
    safetensors: (names) => encodeSafetensors(new Map(names.map((name) => [name, weight]))),
    GGUF: (names) =>
      make.gguf({
        tensors: names.map((name, i) => [name, [8], 26, 32 * i]),
        data: { hole: 32 * names.length },
      }),
    '.npz': (names) => make.zip(arrays(names)),
    PyTorch: (names) => make.torch(pickled(names), Array(names.length).fill(bytes)),
    'PyTorch, legacy': (names) => make.legacyTorch(pickled(names), Array(names.length).fill(bytes)),
    ONNX: (names) => make.onnx(names.map((name) => [name, [8], 6, make.proto(9, bytes)])),
    'ONNX, `Constant` nodes': (names) => {
      const value = [make.proto(1, 8), make.proto(2, 1), make.proto(9, bytes)];
      const attribute = [make.proto(1, 'value'), make.proto(5, value)];
      return make.onnxOf(names.map((name) => make.onnxNode('Constant', name, [attribute])));
    },
  };
}

/** The largest files take seconds, so each is opened once, after the smaller has warmed the code. */
async function timeOpening(write, count) {
  const names = Array.from({ length: count }, (_, i) => `model.layers.${i}.mlp.weight`);
  const file = make.join(write(names));
  const times = [];
  while (times.length * count < 50_000) {
    const start = performance.now();
    const { tensors } = await openTensors(file);
    times.push(performance.now() - start);
    assertClose('the count of tensors', [tensors.size], [count]);
  }
  return median(times);
}

export async function measure() {
  const vocabularyTimes = await openVocabulary();
  const growth = [];
  for (const [format, write] of Object.entries(writers())) {
    const times = [];
    for (const count of COUNTS) times.push(await timeOpening(write, count));
    growth.push({ format, times });
  }
  return { vocabulary: vocabularyTimes, growth };
}

export function describe({ vocabulary: { ours, peer }, growth }) {
  return [
    table(
      ['job', 'ours', '`@huggingface/gguf`', 'ours / peer'],
      [[`A GGUF with ${TOKENS} tokens and merges, from a path`, ours, peer, ratio(ours, peer)]],
    ),
    table(
      ['format', ...COUNTS.map((count) => `${count} tensors`), 'ten times as many cost'],
      growth.map(({ format, times }) => [format, ...times, ratio(times[1], times[0])]),
    ),
  ].join('\n');
}
