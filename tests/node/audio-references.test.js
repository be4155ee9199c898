// Sound against what soundfile, torch, torchaudio, transformers and Silero's model give in Python.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { scope, Tensor } from '../../js/index.js';
import * as audio from '../../js/audio/index.js';
import { fromOnnx, toOnnx } from '../../js/interop/index.js';
import * as ort from 'onnxruntime-web';
import { assertRecorded, signal, SILERO, SPEECH, TOLERANCES } from '../support/audio.js';
import { cases, fixture } from '../support/common.js';
import { digest } from '../support/random.js';

test("WAV files from ffmpeg, sox and Python give soundfile's values", async () => {
  for (const { file, sampleRate, shape, channels, mean } of cases('audio_files')) {
    const path = fixture(`audio/wav/${file}`);
    const bytes = readFileSync(path);
    for (const source of [path, bytes, new Blob([bytes]), Tensor.from(bytes).data]) {
      const apart = await audio.readAudio(source, { mono: false });
      assert.deepEqual([apart.sampleRate, apart.samples.shape], [sampleRate, shape], file);
      assert.equal(digest(apart.samples.toBytes()), channels, file);
      const { samples } = await audio.readAudio(source);
      assert.deepEqual([samples.shape, digest(samples.toBytes())], [[shape[1]], mean], file);
    }
  }
});

const FUNCTIONS = {
  resample: TOLERANCES.waveform,
  stft: TOLERANCES.spectrum,
  istft: TOLERANCES.inverse,
  melSpectrogram: TOLERANCES.power,
  fbank: TOLERANCES.logarithm,
};

for (const [name, tolerance] of Object.entries(FUNCTIONS)) {
  test(`${name} equals Python's`, () => {
    const recorded = cases('audio_spectra').filter((item) => item.name === name);
    assert.ok(recorded.length > 5);
    for (const { kind, shape, options, expected } of recorded) {
      const label = JSON.stringify([kind, shape, options]);
      const values = signal(
        kind,
        shape.reduce((a, b) => a * b),
      );
      if (options.window === 'offset') {
        options.window = signal('offset', options.winLength ?? options.nFft);
      }
      scope(() => {
        const tensor = Tensor.from(values, { shape });
        const inputs = name === 'istft' ? [tensor.bitcast('complex64').squeeze(-1)] : [tensor];
        if (shape.length === 1) inputs.push(values);
        for (const input of inputs) {
          assertRecorded(audio[name](input, options), expected, tolerance, label);
        }
      });
    }
  });
}

for (const [i, { config, clips, expected }] of cases('audio_processors').entries()) {
  const type = config.feature_extractor_type;
  test(`${type} equals Python's in case ${i}`, () => {
    const isWaveform = /Dac|Encodec|SpeechT5|Wav2Vec2/.test(type);
    const tolerance = isWaveform ? TOLERANCES.waveform : TOLERANCES.logarithm;
    scope(() => {
      const results = audio
        .createAudioProcessor(config)
        .process(clips.map((clip) => signal(...clip)));
      assert.deepEqual(Object.keys(results).sort(), Object.keys(expected).sort());
      for (const key in expected) assertRecorded(results[key], expected[key], tolerance, key);
    });
  });
}

test("Silero's voice detector decides on a 48 kHz stereo file as in Python", async () => {
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(readFileSync(SILERO));
  const { samples, sampleRate } = await audio.readAudio(SPEECH);
  const stream = audio.createAudioStream({ from: sampleRate, to: 16000, size: 576, hop: 512 });
  const frames = stream.push(samples);
  const sr = toOnnx(Tensor.from(16000n), ort);
  let state = toOnnx(Tensor.zeros([2, 1, 128]), ort);
  const [{ probabilities }] = cases('audio_models');
  assert.equal(frames.shape[0], probabilities.length);
  assert.deepEqual(new Set(probabilities.map((value) => value > 0.5)), new Set([true, false]));
  for (const [i, expected] of probabilities.entries()) {
    const outputs = await session.run({ input: toOnnx(frames.slice([i, i + 1]), ort), state, sr });
    const actual = fromOnnx(outputs.output).get(0, 0);
    state = outputs.stateN;
    assert.equal(actual > 0.5, expected > 0.5, `frame ${i}`);
    assert.ok(Math.abs(actual - expected) < 1e-3, `frame ${i} has ${actual}, not ${expected}`);
  }
});
