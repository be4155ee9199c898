/** `search` against tuned loops, and `matmul` against onnxruntime-web. */
import * as ort from 'onnxruntime-web';
import { scope, Tensor } from '../../js/index.js';
import { matmul, search } from '../../js/math/index.js';
import { threshold } from '../../js/postprocess/index.js';
import { assertClose, noise, race } from '../measure.js';
import { onnxGraphs } from '../onnx.js';
import { ratio, table } from '../report.js';
import { searchBits, searchBytes, searchFloats, searchHalves } from '../search-loops.js';

export const title = 'Search and matrix products, in ms';
export const engines = ['node', 'chromium'];

const [COUNT, DEPTH, K, QUERIES] = [100_000, 384, 10, 32];

/** Rows of about unit length, as embeddings have. */
function embeddings(codes) {
  return Float32Array.from(codes, (code, i) => (code + ((i * 0.618) % 1) - 0.5) / 1450);
}

function indexes() {
  const shape = [QUERIES + COUNT, DEPTH];
  const codes = new Int8Array(noise(shape[0] * DEPTH).buffer);
  const floats = Tensor.from(embeddings(codes), { shape });
  const halves = Uint16Array.from({ length: 65536 }, (_, bits) => bits);
  const values = Tensor.fromBytes(halves, [65536], 'float16').toTypedArray({ dtype: 'float32' });
  const words = (bytes) => new Int32Array(bytes.buffer);
  return {
    float32: { make: () => floats, loop: searchFloats },
    float16: {
      make: () => floats.to('float16'),
      loop: (query, vectors, k) =>
        searchHalves(
          Float32Array.from(query, (bits) => values[bits]),
          vectors,
          k,
          values,
        ),
    },
    int8: { make: () => Tensor.from(codes, { shape }), loop: searchBytes },
    uint1: {
      make: () => threshold(floats, 0, 'uint1'),
      loop: (query, vectors, k) => searchBits(words(query), words(vectors), k),
      metric: 'hamming',
    },
  };
}

async function measureSearch(dtype, { make, loop, metric }) {
  const all = make();
  const vectors = all.slice([QUERIES, null]);
  const [query, array] = [all.slice(0).toTypedArray(), vectors.toTypedArray()];
  const ours = (queries, among) => () =>
    scope(() => {
      const { scores, indices } = search(queries, among, { k: K, metric });
      return { scores: scores.toTypedArray(), indices: indices.toTypedArray() };
    });
  const runners = {
    ours: ours(all.slice(0), vectors),
    tenth: ours(all.slice(0), vectors.slice([0, COUNT / 10])),
    many: ours(all.slice([0, QUERIES]), vectors),
    loop: () => loop(query, array, K),
  };
  const expected = runners.loop();
  for (const found of [runners.ours(), runners.many()]) {
    assertClose(dtype, found.indices.subarray(0, K), expected.indices);
    assertClose(dtype, found.scores.subarray(0, K), expected.scores, 1e-5);
  }
  return { dtype, ...(await race(runners, 7)) };
}

/** Both sides start from two typed arrays, and end with one. */
async function measureProduct(session, [rows, depth, columns]) {
  const values = embeddings(new Int8Array(noise((rows + columns) * depth).buffer));
  const [a, b] = [values.slice(0, rows * depth), values.slice(rows * depth)];
  const runners = {
    ours: () =>
      scope(() =>
        matmul(
          Tensor.from(a, { shape: [rows, depth] }),
          Tensor.from(b, { shape: [depth, columns] }),
        ).toTypedArray(),
      ),
    peer: async () => {
      const { y } = await session.run({
        x: new ort.Tensor(a, [rows, depth]),
        w: new ort.Tensor(b, [depth, columns]),
      });
      return y.data;
    },
  };
  assertClose('matmul', runners.ours(), await runners.peer(), 1e-5);
  return { name: `${rows}×${depth} by ${depth}×${columns}`, ...(await race(runners, 21)) };
}

export async function measure(host) {
  const searches = [];
  for (const [dtype, index] of Object.entries(indexes())) {
    searches.push(await measureSearch(dtype, index));
  }
  const session = await onnxGraphs(host)('matmul');
  const products = [];
  for (const sizes of [
    [512, 512, 512],
    [20, 32, 25600],
  ]) {
    products.push(await measureProduct(session, sizes));
  }
  return { searches, products };
}

export function describe({ searches, products }) {
  return [
    table(
      [
        '`search` of 100,000 × 384',
        'ours',
        'a tuned loop',
        'our speed',
        'each of 32 queries',
        'that over one query',
        'over a tenth of the rows',
      ],
      searches.map(({ dtype, ours, loop, many, tenth }) => [
        dtype,
        ours,
        loop,
        ratio(loop, ours),
        many / QUERIES,
        (many / QUERIES / ours).toFixed(2),
        ratio(ours, tenth),
      ]),
    ),
    table(
      ['`matmul` of float32', 'ours', 'onnxruntime-web', 'our speed'],
      products.map(({ name, ours, peer }) => [name, ours, peer, (peer / ours).toFixed(2)]),
    ),
  ].join('\n');
}
