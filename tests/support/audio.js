/** Sounds for tests. `signal` and `positions` are the same as in tests/fixtures/record/audio_signals.py. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStats } from '../../js/index.js';
import { fixture, range, ROOT } from './common.js';
import { digest, noise } from './random.js';

/** 3 s of 48 kHz stereo, with two phrases. */
export const SPEECH = fixture('audio/speech.wav');
export const SILERO = join(ROOT, 'tests/node_modules/@ricky0123/vad-web/dist/silero_vad_v5.onnx');
const FRAMES = new Int16Array(new Uint8Array(readFileSync(SPEECH)).buffer, 44);
const VOICE = FRAMES.filter((_, i) => i % 6 === 0).subarray(6400);

const KINDS = {
  noise: (hiss) => hiss,
  speech: (hiss, i) => VOICE[i % VOICE.length] / 2 ** 15 + hiss / 2 ** 9,
  burst: (hiss, i) => hiss * (Math.floor(i / 1500) % 2),
  offset: (hiss) => 0.5 + hiss / 2 ** 6,
  silence: () => 0,
};

export function signal(kind, length) {
  const hiss = new Int16Array(noise(`${kind} ${length}`, 2 * length).buffer);
  return new Float32Array(length).map((_, i) => KINDS[kind](hiss[i] / 2 ** 15, i));
}

function positions(size, count) {
  if (size === count) return range(size);
  return range(count).map((i) => (i < 8 ? i : i < 16 ? size - 16 + i : (i * 15485863) % size));
}

/** The error that is allowed for a value, by kind of result. */
export const TOLERANCES = {
  waveform: (value) => 1e-5 * Math.max(1, Math.abs(value)),
  spectrum: (_, peak) => 1e-5 * peak,
  inverse: (_, peak) => 1e-4 * peak,
  power: (value, peak) => 1e-3 * value + 1e-6 * peak,
  logarithm: (value) => 1e-3 * Math.max(1, Math.abs(value)),
};

/** Compares a result with what the recorder kept of Python's. */
export function assertRecorded(tensor, expected, tolerance, label) {
  assert.deepEqual([tensor.shape, tensor.dtype], [expected.shape, expected.dtype], label);
  assert.ok(tensor.isContiguous(), label);
  const bytes = tensor.toBytes();
  if (expected.digest) return assert.equal(digest(bytes), expected.digest, label);
  const actual = new Float32Array(bytes.buffer);
  const values = new Float32Array(new Uint8Array(Buffer.from(expected.values, 'base64')).buffer);
  for (const [i, at] of positions(actual.length, values.length).entries()) {
    if (Math.abs(actual[at] - values[i]) <= tolerance(values[i], expected.peak)) continue;
    assert.fail(`${label}: value ${at} is ${actual[at]}, not ${values[i]}`);
  }
}

/** Fails unless `work` leaves as many storages alive as it found. */
export async function assertNoLeak(work) {
  const before = memoryStats().liveStorages;
  await work();
  assert.ok(memoryStats().liveStorages <= before, 'a storage is left alive');
}

const uint = (value, nbytes) => range(nbytes).map((i) => (value >>> (8 * i)) & 255);

/** A chunk of a WAV file, with no padding. */
export function chunk(name, bytes, length = bytes.length) {
  return Buffer.concat([Buffer.from(name), Buffer.from(uint(length, 4)), Buffer.from(bytes)]);
}

export function formatChunk({ codec = 1, channels = 1, rate = 8000, bits = 16, block } = {}) {
  block ??= (channels * bits) / 8;
  const fields = [
    [codec, 2],
    [channels, 2],
    [rate, 4],
    [rate * block, 4],
    [block, 2],
    [bits, 2],
  ];
  return chunk(
    'fmt ',
    fields.flatMap(([value, nbytes]) => uint(value, nbytes)),
  );
}

export function wavFile(chunks, length) {
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]), length);
}
