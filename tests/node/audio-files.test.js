// Reading and writing files of sound: odd, damaged, compressed and long ones.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import decode from 'audio-decode';
import { encodeWav, readAudio, resample } from '../../js/audio/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { assertNoLeak, chunk, formatChunk, signal, SPEECH, wavFile } from '../support/audio.js';
import {
  coded,
  fixture,
  range,
  refuses,
  ROOT,
  run,
  runAlone,
  scratchFolder,
} from '../support/common.js';
import { seeded } from '../support/random.js';

const ROUNDS = Number(process.env.ROUNDS ?? 60);
const FRAMES = Buffer.from(Int16Array.of(16384, -32768, 8192).buffer);
const VALUES = [0.5, -1, 0.25];
const DATA = chunk('data', FRAMES);
const LIST = chunk('LIST', Buffer.from('INFO'));

async function valuesOf(source, options) {
  const { samples } = await readAudio(source, options);
  const values = samples.toArray();
  samples.dispose();
  return values;
}

test('chunks may be unknown, odd, unpadded and in any order', async () => {
  const odd = chunk('note', [1, 2, 3]);
  for (const chunks of [
    [LIST, formatChunk(), odd, Buffer.of(0), DATA, LIST],
    [formatChunk(), odd, DATA],
    [DATA, formatChunk()],
    [formatChunk({ block: 77 }), DATA],
  ]) {
    assert.deepEqual(await valuesOf(wavFile(chunks)), VALUES);
  }
});

test('an unknown length, or data cut short, gives the whole frames that are there', async () => {
  const cut = Buffer.concat([FRAMES, Buffer.of(9)]);
  for (const [dataBytes, riffBytes] of [
    [2 ** 32 - 1, 2 ** 32 - 1],
    [0, 0],
    [0, 36],
    [1000, 1036],
  ]) {
    const file = wavFile([formatChunk(), chunk('data', cut, dataBytes)], riffBytes);
    assert.deepEqual(await valuesOf(file), VALUES);
  }
  const stereo = wavFile([formatChunk({ channels: 2 }), DATA]);
  assert.deepEqual(await valuesOf(stereo, { mono: false }), [[0.5], [-1]]);
});

test("a length of 0 is true where RIFF's length covers later chunks", async () => {
  assert.deepEqual(await valuesOf(wavFile([formatChunk(), chunk('data', []), LIST])), []);
});

test('a header that is cut anywhere is DLW_FORMAT', async () => {
  const file = wavFile([formatChunk(), LIST, DATA]);
  for (let length = 4; length < file.length - FRAMES.length; length++) {
    await assert.rejects(readAudio(file.subarray(0, length)), coded('DLW_FORMAT', /cut short/));
  }
});

test('a file that cannot be read is named for what it is', async () => {
  const withFormat = (fields) => wavFile([formatChunk(fields), DATA]);
  const text = (start) => Buffer.from(start, 'latin1');
  for (const [code, message, source] of [
    ['DLW_FORMAT', /sample rate is 0/, withFormat({ rate: 0 })],
    ['DLW_FORMAT', /sample rate is 768001/, withFormat({ rate: 768001 })],
    ['DLW_FORMAT', /number of channels is 0/, withFormat({ channels: 0 })],
    ['DLW_FORMAT', /bits in a sample is 0/, withFormat({ bits: 0 })],
    ['DLW_FORMAT', /no 'fmt ' chunk/, wavFile([DATA])],
    ['DLW_FORMAT', /over 4096 chunks/, wavFile(range(5000).map(() => LIST))],
    ['DLW_FORMAT', /is empty/, new Blob([])],
    ['DLW_FORMAT', /Git LFS pointer/, text('version https://git-lfs.github.com/spec/v1')],
    ['DLW_FORMAT', /'a.wav' is a web page/, new File(['<!DOCTYPE html>'], 'a.wav')],
    ['DLW_UNSUPPORTED', /WAV file of IMA ADPCM.*\{decode\}/, fixture('audio/adpcm.wav')],
    ['DLW_UNSUPPORTED', /WAV file of codec 0x1234/, withFormat({ codec: 0x1234 })],
    ['DLW_UNSUPPORTED', /WAV file of 16-bit samples/, withFormat({ codec: 3 })],
    ['DLW_UNSUPPORTED', /speech.mp3' is an MP3 file/, fixture('audio/speech.mp3')],
    ['DLW_UNSUPPORTED', /an Ogg Opus file/, fixture('audio/speech.opus')],
    ['DLW_UNSUPPORTED', /a FLAC file/, text('fLaC\0\0\0\x22')],
    ['DLW_UNSUPPORTED', /no known format/, Int16Array.of(1, 2, 3)],
    ['DLW_IO', /missing.wav/, 'missing.wav'],
    ['DLW_IO', /a folder/, fixture('audio')],
    ['DLW_INVALID', /fetch\(\)/, 'data:audio/wav;base64,'],
    ['DLW_INVALID', /samples need their rate/, new Float32Array(4)],
    ['DLW_INVALID', /the source must be/, 7],
  ]) {
    await assertNoLeak(() => assert.rejects(readAudio(source), coded(code, message)));
  }
});

test('options are checked before a file is read', async () => {
  for (const [code, message, options] of [
    ['DLW_INVALID', /sampleRate must be a sample rate.*not 0/, { sampleRate: 0 }],
    ['DLW_INVALID', /not 0.5/, { sampleRate: 0.5 }],
    ['DLW_RANGE', /768000/, { sampleRate: 768001 }],
    ['DLW_INVALID', /mono/, { mono: 'yes' }],
    ['DLW_INVALID', /decode/, { decode: {} }],
    ['DLW_INVALID', /rate/, { rate: 16000 }],
  ]) {
    await assert.rejects(readAudio('missing.wav', options), coded(code, message));
  }
});

test('a mutated file ends in samples that it could hold, or in a coded error', async () => {
  const { below, pick } = seeded(1);
  const outcomes = new Set();
  const { heapBytes } = memoryStats();
  await assertNoLeak(async () => {
    for (const name of readdirSync(fixture('audio/wav'))) {
      const original = readFileSync(fixture(`audio/wav/${name}`));
      for (let round = 0; round < ROUNDS; round++) {
        const bytes = Buffer.from(original);
        for (let count = 1 + below(3); count > 0; count--) {
          const at = below(Math.min(bytes.length, 120) - 3);
          if (below(2)) bytes[at] = pick([0, 1, 3, 0x7f, 0x80, 0xfe, 0xff, below(256)]);
          else bytes.writeUInt32LE(pick([0, 1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1]), at - (at % 2));
        }
        const file = bytes.subarray(0, below(6) ? undefined : below(bytes.length));
        try {
          const { samples } = await readAudio(file, { mono: round % 2 === 0 });
          assert.ok(samples.numel() <= file.length, `${name}, round ${round}`);
          samples.dispose();
          outcomes.add('read');
        } catch (error) {
          if (!['DLW_FORMAT', 'DLW_UNSUPPORTED'].includes(error.code)) throw error;
          outcomes.add(error.code);
        }
      }
    }
  });
  assert.equal(outcomes.size, 3);
  assert.ok(memoryStats().heapBytes <= Math.max(heapBytes, 2 ** 24));
});

test('a file is resampled to the bits of one call, with its channels apart or mixed', async () => {
  for (const mono of [true, false]) {
    const { samples } = await readAudio(pathToFileURL(SPEECH), { mono });
    for (const to of [16000, 44100, 96000]) {
      const read = await readAudio(SPEECH, { mono, sampleRate: to });
      const whole = resample(samples, { from: 48000, to });
      assert.deepEqual([read.sampleRate, read.samples.shape], [to, whole.shape]);
      assert.ok(Buffer.from(read.samples.toBytes()).equals(whole.toBytes()));
      [whole, read.samples].forEach((tensor) => tensor.dispose());
    }
    samples.dispose();
  }
});

test('every form of decoded sound is read, and copied at once', async () => {
  const channelData = [Float32Array.of(1, 0.5, 0), Float32Array.of(0, -1, 0.5)];
  const interleaved = Tensor.from(
    [
      [1, 0],
      [0.5, -1],
      [0, 0.5],
    ],
    'float16',
  );
  for (const audio of [
    { channelData, sampleRate: 8000 },
    { samples: interleaved.transpose(), sampleRate: 8000 },
    { numberOfChannels: 2, sampleRate: 8000, getChannelData: (i) => channelData[i] },
  ]) {
    assert.deepEqual(await valuesOf(audio), [0.5, -0.25, 0.25]);
    assert.deepEqual(await valuesOf(audio, { mono: false }), [
      [1, 0.5, 0],
      [0, -1, 0.5],
    ]);
  }
  const samples = Float32Array.of(1, 2);
  const reading = scope(() => ({ promise: valuesOf({ samples, sampleRate: 1 }, { mono: false }) }));
  samples.fill(0);
  assert.deepEqual(await reading.promise, [[1, 2]]);
});

test('decoded sound of a wrong form is refused', async () => {
  const sampleRate = 8000;
  for (const [code, message, audio] of [
    ['DLW_INVALID', /sampleRate of the audio.*undefined/, { samples: new Float32Array(1) }],
    ['DLW_INVALID', /Float32Array/, { samples: [1, 2], sampleRate }],
    ['DLW_UNSUPPORTED', /not int16/, { samples: Tensor.zeros([2], 'int16'), sampleRate }],
    ['DLW_INVALID', /\[channels, T\]/, { samples: Tensor.zeros([5000, 2]), sampleRate }],
    [
      'DLW_INVALID',
      /differ in length/,
      { channelData: [1, 2].map((n) => new Float32Array(n)), sampleRate },
    ],
  ]) {
    await assertNoLeak(() => assert.rejects(readAudio(audio), coded(code, message)));
  }
});

test('MP3 and Opus files go through audio-decode, and line up with the WAV file', async () => {
  const original = await valuesOf(SPEECH, { sampleRate: 16000 });
  const energy = (values) => values.reduce((sum, value) => sum + value * value, 0);
  for (const name of ['speech.mp3', 'speech.opus']) {
    const decoded = await valuesOf(fixture(`audio/${name}`), { sampleRate: 16000, decode });
    assert.ok(Math.abs(decoded.length - original.length) < 800, `${name} has ${decoded.length}`);
    const error = energy(original.map((value, i) => value - (decoded[i] ?? 0))) / energy(original);
    assert.ok(error < 0.05, `${name} is off by ${error} of the energy`);
  }
});

test("decode gets a copy of the whole file, never a plain WAV file, and its failure's cause is kept", async () => {
  const bytes = readFileSync(fixture('audio/adpcm.wav'));
  const measure = (given) => {
    assert.ok(bytes.equals(new Uint8Array(given.buffer)));
    given.fill(0);
    return { samples: Float32Array.of(given.length), sampleRate: 8000 };
  };
  assert.deepEqual(await valuesOf(bytes, { decode: measure }), [bytes.length]);
  assert.equal(bytes.toString('latin1', 0, 4), 'RIFF');
  assert.deepEqual(await valuesOf(wavFile([formatChunk(), DATA]), { decode: assert.fail }), VALUES);
  const cause = new Error('no such codec');
  await assert.rejects(readAudio(bytes, { decode: () => Promise.reject(cause) }), {
    ...coded('DLW_FORMAT', /IMA ADPCM.*no such codec/),
    cause,
  });
  await assert.rejects(readAudio(bytes, { decode() {} }), coded('DLW_INVALID', /decode's result/));
});

test('to int16, samples are rounded half to even and clamped, under the usual 44 bytes', () => {
  const samples = Float32Array.from([0.5, 1.5, 2.5, -1.5, 32768, -40000, NaN], (x) => x / 32768);
  const expected = Buffer.from(Int16Array.of(0, 2, 2, -2, 32767, -32768, 0).buffer);
  assert.deepEqual(
    Buffer.from(encodeWav({ samples, sampleRate: 8000 })),
    wavFile([formatChunk(), chunk('data', expected)]),
  );
});

test("sox's file is written again byte for byte, and float32 loses nothing", async () => {
  assert.ok(readFileSync(SPEECH).equals(encodeWav(await readAudio(SPEECH, { mono: false }))));
  const floats = fixture('audio/wav/sox-float.wav');
  const again = encodeWav(await readAudio(floats, { mono: false }), { dtype: 'float32' });
  assert.ok(readFileSync(floats).equals(again));
  const samples = Tensor.from(signal('noise', 150000), { shape: [50000, 3] }).transpose();
  const file = encodeWav({ samples, sampleRate: 96000 }, { dtype: 'float32' });
  assert.deepEqual(await valuesOf(file, { mono: false }), samples.toArray());
});

test('what no WAV file can hold is refused', () => {
  const audio = { samples: Tensor.zeros([1]).broadcastTo([2 ** 31]), sampleRate: 8000 };
  refuses('DLW_RANGE', () => encodeWav(audio), /4 GiB/);
  refuses('DLW_INVALID', () => encodeWav(audio, { dtype: 'int8' }), /int16 or float32/);
  refuses('DLW_INVALID', () => encodeWav(new Float32Array(1)), /\{samples, sampleRate\}/);
});

test("an hour's stereo file reaches 16 kHz mono with little memory beyond the result", (t) => {
  const path = join(scratchFolder(t), 'hour.wav');
  const nbytes = 3600 * 48000 * 4;
  const format = formatChunk({ channels: 2, rate: 48000 });
  writeFileSync(path, wavFile([format, chunk('data', [], nbytes)], 36 + nbytes));
  truncateSync(path, 44 + nbytes);
  process.env.HOUR = path;
  runAlone(async ({ memoryStats }, assert) => {
    const { readAudio } = await import('dlpack-wasm/audio');
    const before = process.memoryUsage.rss();
    const { samples } = await readAudio(process.env.HOUR, { sampleRate: 16000 });
    assert.deepEqual(samples.shape, [3600 * 16000]);
    assert.equal(memoryStats().liveBytes, samples.nbytes);
    const extra = process.resourceUsage().maxRSS * 1024 - before - samples.nbytes;
    assert.ok(extra < 48 * 2 ** 20, `it took ${extra} bytes more`);
  });
});

test('the demo takes a recording to the input of Whisper', () => {
  const output = run(process.execPath, ['examples/demo.js', '--audio', SPEECH]);
  assert.match(output, /3\.00 s at 48000 Hz\n {2}float32 \[2, 144000\]/);
  assert.match(output, /float32 \[48000\][^]*float32 \[1, 80, 3000\]/);
});

test('inspect says that a WAV file is sound', () => {
  const command = [join(ROOT, 'js/cli/main.js'), 'inspect', SPEECH];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /a WAV file, which is sound: readAudio\(\)/);
});

test('files, features and errors need no TextEncoder or TextDecoder', () => {
  const program = `delete globalThis.TextEncoder; delete globalThis.TextDecoder;
    const { createAudioProcessor, encodeWav, stft } = await import('dlpack-wasm/audio');
    const file = encodeWav({ samples: new Float32Array(800), sampleRate: 8000 });
    const ast = createAudioProcessor({}, { type: 'ASTFeatureExtractor' });
    console.log(String((await ast.processFrom(file)).input_values.shape));
    try { stft(new Float32Array(1), { nFft: 8 }); } catch (error) { console.log(error.message); }`;
  const output = run(process.execPath, ['--input-type=module', '--eval', program]);
  assert.match(output, /^1,1024,128\n.*too short to reflect/);
});
