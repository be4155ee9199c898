// Damaged model files end in a result or a coded error. ROUNDS=50000 searches for longer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTensors } from '../../js/files/index.js';
import { memoryStats } from '../../js/index.js';
import { seeded } from '../support/random.js';
import { savedBytes } from '../support/saved.js';

const ROUNDS = Number(process.env.ROUNDS ?? 250);
const FILES = [
  ...['typed.gguf', 'big-endian.gguf', 'encodings.gguf', 'stored.npz', 'zip64.npz'],
  ...['views.pt', 'deflated.pt', 'module-legacy.pt', 'protocol1.pt', 'protocol4.pt'],
  ...['numpy2.pt', 'numpy5.pt', 'numpy-python2.pt', 'subclasses1.pt', 'compiled.pt'],
  ...['quantized.pt', 'quantized-legacy.pt', 'script.pt', 'frozen.pt', 'script-quantized.pt'],
  ...[
    'module-quantized.pt',
    'module-layers.pt',
    'script-layers.pt',
    'traced-and-moved.pt',
    'old-tar.pth',
    'module-tar.pth',
    'old-parameter-state.pth',
    'old-floattensor-state.pth',
  ],
  ...['raw.onnx', 'typed.onnx', 'external.onnx', 'nodes.onnx', 'nodes-external.onnx'],
];
const EDGES = [0, 1, 2, 0x7f, 0x80, 0xfe, 0xff];
const CODES = ['DLW_FORMAT', 'DLW_UNSUPPORTED', 'DLW_OVERFLOW', 'DLW_IO'];

/** A checksum of 0 means none, so damage reaches the parser behind it. */
function clearChecksums(bytes) {
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) {
    bytes.writeUInt32LE(0, at + 16);
  }
}

function mutate(original, { below, pick }) {
  const bytes = Buffer.from(original);
  // Formats keep their metadata at the ends.
  const spot = () =>
    pick([
      below(bytes.length),
      below(1500),
      bytes.length - 1 - below(Math.min(500, bytes.length)),
    ]) % bytes.length;
  const at = spot();
  const kind = below(8);
  if (kind === 0) return bytes.subarray(0, at);
  if (kind === 1) return Buffer.concat([bytes.subarray(0, at), bytes.subarray(spot())]);
  if (kind === 2) return bytes.fill(pick(EDGES), at, Math.min(at + 1 + below(8), bytes.length));
  if (kind === 3) original.copy(bytes, at, spot(), bytes.length);
  for (let i = below(3); i >= 0; i--) bytes[spot()] = kind % 2 ? below(256) : pick(EDGES);
  return bytes;
}

function expectCoded(error) {
  if (!CODES.includes(error.code)) throw error;
}

for (const name of FILES) {
  test(`mutations of ${name}`, async () => {
    const original = savedBytes(name);
    if (name.endsWith('.pt') && name !== 'deflated.pt') clearChecksums(original);
    const random = seeded(original.length);
    const before = memoryStats().liveBytes;
    let opened = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const file = await openTensors(mutate(original, random)).catch(expectCoded);
      if (!file) continue;
      opened++;
      for (const [key, meta] of random.shuffle([...file.tensors]).slice(0, 4)) {
        const tensor = await file.read(key).catch(expectCoded);
        if (tensor) assert.deepEqual([tensor.dtype, tensor.shape], [meta.dtype, meta.shape]);
        tensor?.dispose();
      }
    }
    assert.ok(opened > 0 && opened < ROUNDS, `${opened} opened`);
    assert.equal(memoryStats().liveBytes, before);
  });
}
