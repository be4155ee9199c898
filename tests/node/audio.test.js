// Streams, and how resampling and spectra treat their arguments.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createAudioStream,
  fbank,
  istft,
  melSpectrogram,
  resample,
  stft,
} from '../../js/audio/index.js';
import { scope, Tensor } from '../../js/index.js';
import { assertNoLeak, signal } from '../support/audio.js';
import { range, refuses, runAlone } from '../support/common.js';
import { seeded } from '../support/random.js';

const RATES = [8000, 11025, 16000, 22050, 44100, 44101, 48000];

/** All that a stream gives for `samples`, which arrive in pieces of `nextSize()`. */
function streamed(stream, samples, nextSize) {
  return scope(() => {
    const results = [];
    for (let at = 0; at < samples.length;) {
      const piece = samples.subarray(at, (at += nextSize()));
      results.push(stream.push(results.length % 3 ? piece : Tensor.from(piece)));
    }
    return [...results, stream.flush()].flatMap((tensor) => tensor.toArray());
  });
}

/** Every whole frame, and a padded one if a sample is in none of them and would be in the next. */
function framesOf(values, size, hop) {
  const frames = [];
  let covered = 0;
  let start = 0;
  for (; start + size <= values.length; start += hop) {
    frames.push(values.slice(start, (covered = start + size)));
  }
  if (values.length > Math.max(start, covered)) {
    frames.push(range(size).map((i) => values[start + i] ?? 0));
  }
  return frames;
}

test('however its input is cut, a stream gives the bits of one resample, and starts afresh', () => {
  const { below, pick } = seeded(1);
  for (let round = 0; round < 120; round++) {
    const filter = pick([{}, {}, { width: 16, rolloff: 0.9 }, { window: 'kaiser', beta: 8 }]);
    const options = { from: pick(RATES), to: pick(RATES), ...filter };
    const size = pick([undefined, 1 + below(8), 1 + below(700)]);
    const hop = size && pick([undefined, Math.ceil(size / 3), size + below(50)]);
    const stream = createAudioStream({ ...options, size, hop });
    for (const length of [below(5000), pick([0, 1, 2, 37])]) {
      const samples = signal('noise', length);
      const whole = scope(() => resample(Tensor.from(samples), options).toArray());
      assert.equal(whole.length, Math.ceil((length * options.to) / options.from));
      const most = pick([3, 129, 6000]);
      assert.deepEqual(
        streamed(stream, samples, () => below(most)),
        size ? framesOf(whole, size, hop ?? size) : whole,
        JSON.stringify({ ...options, size, hop, length }),
      );
    }
    stream.dispose();
  }
});

test('a stream outlives its scope, and a refused push loses nothing', () =>
  assertNoLeak(() => {
    const stream = scope(() => createAudioStream({ from: 8000, size: 3 }));
    scope(() => {
      assert.deepEqual(stream.push(Float32Array.of(1, 2)).shape, [0, 3]);
      refuses('DLW_INVALID', () => stream.push([3]), /Float32Array/);
      refuses('DLW_INVALID', () => stream.push(Tensor.zeros([2, 2])), /\[T\]/);
      refuses('DLW_NO_MEMORY', () => stream.push(Tensor.zeros([1]).broadcastTo([2 ** 32])));
      assert.deepEqual(stream.push(Float32Array.of(3, 4)).toArray(), [[1, 2, 3]]);
      assert.deepEqual(stream.flush().toArray(), [[4, 0, 0]]);
    });
    stream.dispose();
    stream.dispose();
    refuses('DLW_DISPOSED', () => stream.push(new Float32Array(1)), /stream/);
    refuses('DLW_DISPOSED', () => stream.flush(), /stream/);
  }));

test("after an hour's worth of pushes, a stream's memory is what it was", () => {
  runAlone(async ({ memoryStats }, assert) => {
    const { createAudioStream } = await import('dlpack-wasm/audio');
    const stream = createAudioStream({ from: 8000, to: 16000, size: 512 });
    const block = new Float32Array(128).fill(0.5);
    let frames = 0;
    const listen = (seconds) => {
      for (let i = 0; i < (seconds * 8000) / 128; i++) {
        const ready = stream.push(block);
        frames += ready.size(0);
        ready.dispose();
      }
      return memoryStats();
    };
    const early = listen(16);
    assert.deepEqual(listen(3600), early);
    assert.equal(frames + stream.flush().size(0), (3616 * 16000) / 512);
  });
});

const CALLS = [
  (samples) => resample(samples, { from: 3, to: 2 }),
  (samples) => stft(samples, { nFft: 30, padMode: 'constant' }),
  (samples) => melSpectrogram(samples, { sampleRate: 8000, nFft: 64, nMels: 5 }),
];

test('any strides and any float dtype give the same, and each row is treated alone', () => {
  scope(() => {
    const values = Tensor.from(signal('noise', 1800), { shape: [300, 3, 2] }).to('float16');
    for (const dtype of ['float16', 'float32', 'float64']) {
      const batch = values.to(dtype).permute(2, 1, 0).flip(2);
      const row = batch.slice(1, 2).toTypedArray({ dtype: 'float32' });
      for (const call of CALLS) {
        const result = call(batch);
        assert.ok(result.isContiguous());
        assert.deepEqual(result.slice(1, 2).toBytes(), call(row).toBytes());
      }
      const options = { sampleRate: 8000 };
      assert.deepEqual(fbank(batch.slice(1, 2), options).toBytes(), fbank(row, options).toBytes());
    }
    for (const call of CALLS) assert.equal(call(Tensor.zeros([0, 300])).shape[0], 0);
  });
});

test('istft undoes stft, up to the largest and the largest prime size', () => {
  const samples = signal('speech', 70000);
  for (const nFft of [2, 3, 97, 65521, 65536]) {
    const options = { nFft, window: 'hamming' };
    const back = scope(() =>
      istft(stft(samples, options), { ...options, length: samples.length }).toTypedArray(),
    );
    assert.ok(
      back.every((value, i) => Math.abs(value - samples[i]) < 1e-4),
      `nFft ${nFft}`,
    );
  }
});

test('rates with no common factor keep a tone, and need no large table', () => {
  runAlone(async ({ configure }, assert) => {
    configure({ maxMemory: 2 ** 24 });
    const { resample } = await import('dlpack-wasm/audio');
    const tone = (rate) =>
      Float32Array.from({ length: rate }, (_, i) => Math.sin((2000 * i) / rate));
    const [from, to] = [767999, 191999];
    const expected = tone(to);
    const { data } = resample(tone(from), { from, to });
    assert.ok(
      data.subarray(99, -99).every((value, i) => Math.abs(value - expected[i + 99]) < 1e-3),
    );
  });
});

test('a bad argument is named, and leaves nothing behind', () => {
  const clip = new Float32Array(1000);
  const rates = { from: 2, to: 1 };
  const mel = { sampleRate: 16000 };
  const spectrum = stft(clip, { nFft: 8 });
  const integers = Tensor.zeros([9], 'int16');
  const [number, rows] = [Tensor.from(1), Tensor.zeros([2, 999])];
  const faults = {
    DLW_INVALID: [
      [/from must be a sample rate.*not 0/, () => resample(clip, { from: 0, to: 8000 })],
      [/to must be a sample rate/, () => resample(clip, { from: 8000 })],
      [/to must be a sample rate.*not 0/, () => createAudioStream({ from: 8000, to: 0 })],
      [/width/, () => resample(clip, { ...rates, width: 0 })],
      [/rolloff/, () => resample(clip, { ...rates, rolloff: 1.5 })],
      [/beta needs/, () => resample(clip, { ...rates, beta: 5 })],
      [/window/, () => resample(clip, { ...rates, window: 'hamming' })],
      [/Float32Array/, () => resample([1, 2], rates)],
      [/shape/, () => resample(number, rates)],
      [/hop needs a size/, () => createAudioStream({ from: 8000, hop: 2 })],
      [/size/, () => createAudioStream({ from: 8000, size: 0 })],
      [/nFft/, () => stft(clip, {})],
      [/nFft must be from 2/, () => stft(clip, { nFft: 1 })],
      [/n_fft/, () => stft(clip, { n_fft: 8 })],
      [/hopLength/, () => stft(clip, { nFft: 8, hopLength: 0 })],
      [/winLength/, () => stft(clip, { nFft: 8, winLength: 9 })],
      [/window has 1000/, () => stft(clip, { nFft: 8, winLength: 8, window: clip })],
      [/winLength/, () => stft(clip, { nFft: 8, window: new Float32Array(0) })],
      [/^the window must have the shape/, () => stft(clip, { nFft: 8, window: rows })],
      [/padMode/, () => stft(clip, { nFft: 8, padMode: 'edge' })],
      [/\[\.\.\., 9, frames\]/, () => istft(spectrum, { nFft: 16 })],
      [/leaves gaps/, () => istft(spectrum, { nFft: 8, hopLength: 9 })],
      [/window is 0 at sample 0/, () => istft(spectrum, { nFft: 8, center: false })],
      [/sampleRate/, () => melSpectrogram(clip, {})],
      [/fMin/, () => melSpectrogram(clip, { ...mel, fMin: 9000 })],
      [/power/, () => melSpectrogram(clip, { ...mel, power: 0 })],
      [/norm/, () => melSpectrogram(clip, { ...mel, norm: true })],
      [/sampleRate.*not 0/, () => fbank(clip, { sampleRate: 0 })],
      [/fMax/, () => fbank(clip, { fMax: 9000 })],
      [/frameShift/, () => fbank(clip, { frameShift: 0.01 })],
      [/\[T\]/, () => fbank(rows)],
    ],
    DLW_RANGE: [
      [/768000/, () => resample(clip, { from: 768001, to: 1 })],
      [/filter would span/, () => resample(clip, { ...rates, rolloff: 1e-9 })],
      [/65536/, () => stft(clip, { nFft: 65537 })],
      [/1000 samples is too short to reflect/, () => stft(clip, { nFft: 2000 })],
      [/0 samples is too short to reflect/, () => melSpectrogram(new Float32Array(0), mel)],
      [/too short for one frame/, () => stft(clip, { nFft: 1001, center: false })],
      [/too short for one frame of 400/, () => fbank(clip.subarray(0, 399))],
    ],
    DLW_UNSUPPORTED: [
      [/not int16/, () => resample(integers, rates)],
      [/complex, not float32/, () => istft(rows, { nFft: 2 })],
    ],
    DLW_NO_MEMORY: [[/./, () => resample(new Float32Array(9000), { from: 1, to: 768000 })]],
  };
  return assertNoLeak(() => {
    for (const [code, calls] of Object.entries(faults)) {
      for (const [message, call] of calls) refuses(code, call, message);
    }
  });
});
