/** Sparse 20 GB files in every model format. Each has the int32 tensor `w`, and `tail` after it. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { range, scratchFolder } from './common.js';
import { HUGE_NPY_HEAD, HUGE_SHAPE, MARKED_ROWS, npy } from './files.js';
import { external, gguf, legacyTorch, onnx, py, torch, writeSparse, zip } from './model-files.js';

const [ROWS, COLUMNS] = HUGE_SHAPE;
const NBYTES = 4 * ROWS * COLUMNS;
const TAIL = [7, 8];

const rowOf = (row) => range(COLUMNS).map((column) => row + column);
const bytesOf = (values) => Buffer.from(Int32Array.from(values).buffer);

function models() {
  const w = MARKED_ROWS.map((row, i) => [
    { hole: 4 * COLUMNS * (row - (MARKED_ROWS[i - 1] ?? -1) - 1) },
    bytesOf(rowOf(row)),
  ]);
  const tail = bytesOf(TAIL);
  const pickled = py.dict([
    ['w', py.tensor({ numel: ROWS * COLUMNS, shape: HUGE_SHAPE, strides: [COLUMNS, 1] })],
    ['tail', py.tensor({ key: '1', numel: 2 })],
  ]);
  const described = (typeOrPlace) => [
    ['w', HUGE_SHAPE, ...typeOrPlace(0)],
    ['tail', [2], ...typeOrPlace(NBYTES)],
  ];
  return {
    'huge.gguf': gguf({ tensors: described((offset) => [26, offset]), data: [w, tail] }),
    'huge.npz': zip([
      ['w.npy', [HUGE_NPY_HEAD, w]],
      ['tail.npy', npy("{'descr': '<i4', 'fortran_order': False, 'shape': (2,)}", [...tail])],
    ]),
    'huge.pt': torch(pickled, [w, tail]),
    'legacy.pt': legacyTorch(pickled, [w, tail]),
    'huge.onnx': onnx(described((offset) => [6, external({ location: 'huge.data', offset })])),
    'huge.data': [w, tail],
  };
}

/** Gives the folder, and the names to open. */
export function writeHugeModels(t) {
  const folder = scratchFolder(t);
  const files = Object.entries(models());
  for (const [name, parts] of files) writeSparse(join(folder, name), parts);
  return { folder, names: files.slice(0, -1).map(([name]) => name) };
}

/** It also runs in a page, so it uses nothing around it. */
export async function sampleModel(entryPoint, source, rows) {
  const { openTensors } = await import(entryPoint);
  let fetched = 0;
  const counting = async (url, init) => {
    const response = await fetch(url, init);
    if (init.method !== 'HEAD') fetched += Number(response.headers.get('Content-Length'));
    return response;
  };
  let opening = 0;
  const onProgress = ({ loaded }) => (opening = loaded);
  const file = await openTensors(source, { fetch: counting, onProgress });
  const values = [
    await file.read('w', { indices: rows }),
    await file.read('w', { rows: [-1, null] }),
    await file.read('tail'),
  ];
  return { bytes: Math.max(opening, fetched), values: values.map((tensor) => tensor.toArray()) };
}

export function assertSample({ bytes, values }, name) {
  assert.deepEqual(values, [MARKED_ROWS.map(rowOf), [rowOf(ROWS - 1)], TAIL], name);
  assert.ok(bytes > 0 && bytes < 300_000, `${name} took ${bytes} bytes`);
}
