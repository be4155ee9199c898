// Sound in browsers: their decoders and containers of samples, worklets, and a microphone.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { staticFiles } from '../../examples/playground/static-files.js';
import { createAudioProcessor } from '../../js/audio/index.js';
import { SILERO, SPEECH } from '../support/audio.js';
import { NEEDS_CHROMIUM, openPage } from '../support/browser.js';
import { ROOT, scratchFolder } from '../support/common.js';
import { testInEngines } from '../support/engines.js';
import { digest } from '../support/random.js';
import { bundleRecipe, linkOnnxRuntime } from '../support/recipe-page.js';
import { listen } from '../support/server.js';

testInEngines('sound', {
  async "a WAV file gives Node's features, bit for bit"(evaluate) {
    const config = { feature_extractor_type: 'WhisperFeatureExtractor' };
    const hash = await evaluate(async (config) => {
      const { createAudioProcessor } = await import('/js/audio/index.js');
      const file = await (await fetch('/tests/fixtures/audio/speech.wav')).blob();
      const { input_features } = await createAudioProcessor(config).processFrom(file);
      return [...new Uint8Array(await crypto.subtle.digest('SHA-256', input_features.toBytes()))];
    }, config);
    const { input_features } = await createAudioProcessor(config).processFrom(SPEECH);
    assert.equal(Buffer.from(hash).toString('hex', 0, 8), digest(input_features.toBytes()));
  },

  async "MP3 and Opus files go through the page's decoder"(evaluate) {
    const reports = await evaluate(async () => {
      const { readAudio } = await import('/js/audio/index.js');
      const load = async (name) => (await fetch(`/tests/fixtures/audio/${name}`)).arrayBuffer();
      const options = { sampleRate: 16000 };
      const original = (await readAudio(await load('speech.wav'), options)).samples.data;
      /** Of the error at a delay, since decoders differ in what they trim. */
      const energy = (data, delay) =>
        original.reduce((sum, value, i) => sum + (value - (data[i + delay] ?? 0)) ** 2, 0);
      const reports = [];
      for (const name of ['speech.mp3', 'speech.opus']) {
        const bytes = await load(name);
        const { data } = (await readAudio(bytes, options)).samples;
        const errors = Array.from({ length: 500 }, (_, i) => energy(data, i - 110));
        const apart = await readAudio(new Blob([bytes]), { mono: false });
        const slow = await readAudio(bytes, { sampleRate: 1000 });
        reports.push({
          name,
          error: Math.min(...errors) / energy([], 0),
          channels: apart.samples.size(0),
          rates: [apart.sampleRate, slow.sampleRate],
          seconds: [
            data.length / 16000,
            apart.samples.size(1) / 48000,
            slow.samples.size(0) / 1000,
          ],
        });
      }
      return reports;
    });
    for (const report of reports) {
      const { error, channels, rates, seconds } = report;
      assert.deepEqual([channels, rates], [2, [48000, 1000]]);
      const isClose = error < 0.1 && seconds.every((time) => Math.abs(time - 3) < 0.06);
      assert.ok(isClose, JSON.stringify(report));
    }
  },

  async 'a file that the page cannot decode, and a URL, are named'(evaluate) {
    const messages = await evaluate(async () => {
      const { readAudio } = await import('/js/audio/index.js');
      const refusal = (source) =>
        readAudio(source).catch((error) => `${error.code} ${error.message}`);
      return [await refusal(new File(['fLaC, or so'], 'a.flac')), await refusal('speech.wav')];
    });
    assert.match(messages[0], /^DLW_FORMAT 'a.flac' is a FLAC file, and this browser could not/);
    assert.match(messages[1], /^DLW_INVALID.*fetch/);
  },

  async 'an AudioBuffer and AudioData are read, and our WAV files are read back'(evaluate, engine) {
    const { buffer, decoded, data, closed } = await evaluate(async () => {
      const { encodeWav, readAudio } = await import('/js/audio/index.js');
      const valuesOf = async (audio) => (await readAudio(audio, { mono: false })).samples.toArray();
      const layout = { numberOfChannels: 2, sampleRate: 48000 };
      const buffer = new AudioBuffer({ ...layout, length: 2 });
      buffer.copyToChannel(Float32Array.of(0.5, -1), 1);
      const wav = encodeWav(buffer, { dtype: 'float32' });
      const decoded = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(wav.buffer);
      const report = { buffer: await valuesOf(buffer), decoded: await valuesOf(decoded) };
      if (!globalThis.AudioData) return report;
      const data = Int16Array.of(0, -16384, 0, -32768);
      const piece = new AudioData({
        ...layout,
        format: 's16',
        numberOfFrames: 2,
        timestamp: 0,
        data,
      });
      const reading = valuesOf(piece);
      piece.close();
      return { ...report, data: await reading, closed: await valuesOf(piece).catch(String) };
    });
    const expected = [
      [0, 0],
      [0.5, -1],
    ];
    assert.deepEqual([buffer, decoded], [expected, expected]);
    if (!data && engine === 'webkit') return;
    assert.deepEqual(data, [
      [0, 0],
      [-0.5, -1],
    ]);
    assert.match(closed, /AudioData is closed/);
  },

  async 'a stream in an AudioWorklet gives the bits of one resample'(evaluate) {
    const [streamed, whole] = await evaluate(async () => {
      const { resample } = await import('/js/audio/index.js');
      const context = new OfflineAudioContext(1, 1280, 48000);
      await context.audioWorklet.addModule('/tests/browser/pages/audio-worklet.js');
      const node = new AudioWorkletNode(context, 'stream');
      const tone = new OscillatorNode(context);
      tone.connect(node).connect(context.destination);
      tone.start();
      const message = new Promise((resolve) => (node.port.onmessage = resolve));
      await context.startRendering();
      const { heard, streamed } = (await message).data;
      return [streamed, resample(Float32Array.from(heard), { from: 48000, to: 16000 }).toArray()];
    });
    assert.ok(Math.max(...whole) > 0.9);
    assert.deepEqual(streamed, whole);
  },
});

/** Bundles the two scripts of the microphone's recipe. The page keeps each probability. */
async function buildRecipe(folder) {
  const recipes = readFileSync(join(ROOT, 'docs/speech.md'), 'utf8');
  for (const [, code, name] of recipes.matchAll(/^```js\n(\/\/ (\w+\.js)\n[^]*?)^```/gm)) {
    const contents = code.replace(
      /^.+ \/\/ => .+$/m,
      '(globalThis.heard ??= []).push(output.data[0]);',
    );
    await bundleRecipe(contents, join(folder, name));
  }
  writeFileSync(join(folder, 'index.html'), '<!doctype html>');
  linkOnnxRuntime(folder);
  symlinkSync(SILERO, join(folder, 'silero_vad.onnx'));
}

test("Silero's detector finds the phrases that a microphone hears", NEEDS_CHROMIUM, async (t) => {
  const folder = scratchFolder(t);
  await buildRecipe(folder);
  const origin = await listen(t, staticFiles([''], pathToFileURL(`${folder}/`)));
  const page = await openPage(t, origin, {
    flags: [`--use-file-for-fake-audio-capture=${SPEECH}`],
  });
  await page.addScriptTag({ url: 'page.js', type: 'module' });
  // The file repeats, and its phrases and pauses each last over 15 frames. Other frames may blur.
  await page.waitForFunction(
    () => {
      const decisions = (globalThis.heard ?? []).map((value) => (value > 0.5 ? 'S' : '-'));
      return /-{8}.*S{10}.*-{8}.*S{10}.*-{8}/.test(decisions.join(''));
    },
    undefined,
    { timeout: 90000, polling: 200 },
  );
  assert.match(await page.title(), /Speech|Quiet/);
});
