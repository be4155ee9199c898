// The programs of docs/speech.md, against what Python gives.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { VIRIDIS } from '../../js/image/index.js';
import { clamp } from '../../js/math/index.js';
import {
  assertRecorded,
  chunk,
  formatChunk,
  SPEECH,
  TOLERANCES,
  wavFile,
} from '../support/audio.js';
import { cases, scratchFolder } from '../support/common.js';
import { runRecipe } from '../support/recipes.js';

const [python] = cases('audio_models');
const run = (t, heading, expression, files) =>
  runRecipe(t, { page: 'speech.md', heading, files }, expression);

test("a recording gives Whisper Python's input", async (t) => {
  const features = await run(t, 'A recording', 'input_features');
  assertRecorded(features, python.whisper, TOLERANCES.logarithm, 'input_features');
});

test("a long recording gives Python's windows", async (t) => {
  const path = join(scratchFolder(t), 'lecture');
  const frames = Buffer.concat(Array(22).fill(readFileSync(SPEECH).subarray(44)));
  writeFileSync(path, wavFile([formatChunk({ channels: 2, rate: 48000 }), chunk('data', frames)]));
  const features = await run(t, 'A long recording', 'input_features', { 'lecture.opus': path });
  assertRecorded(features, python.windows, TOLERANCES.logarithm, 'input_features');
});

test("Wav2Vec2 gets Python's input", async (t) => {
  const values = await run(t, 'Wav2Vec2', 'input_values');
  assertRecorded(values, python.wav2vec2, TOLERANCES.waveform, 'input_values');
});

test("the spectrogram shows torchaudio's decibels, with low pitches at the bottom", async (t) => {
  const { decibels, peak, data } = await run(t, 'A spectrogram', '{ decibels, peak, data }');
  assertRecorded(clamp(decibels, peak - 60, null), python.decibels, () => 0.01, 'decibels');
  const loudest = decibels.data.indexOf(peak);
  const pixel = 4 * ((79 - Math.floor(loudest / 301)) * 301 + (loudest % 301));
  assert.deepEqual([...data.subarray(pixel, pixel + 3)], [...VIRIDIS.at(-1)]);
});

test("a model's tone is in the WAV file", async (t) => {
  const wav = Buffer.from(await run(t, "A model's sound", 'wav'));
  const frames = wav.subarray(44);
  assert.deepEqual(wav, wavFile([formatChunk({ rate: 16000 }), chunk('data', frames)]));
  for (let i = 0; i < 8000; i++) {
    const expected = Math.sin((2 * Math.PI * 440 * i) / 16000);
    assert.ok(Math.abs(frames.readInt16LE(2 * i) / 32768 - expected) < 1e-3, `sample ${i}`);
  }
});
