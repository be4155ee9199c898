// What audio processors take, refuse and leave behind. Their values are in audio-references.test.js.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import decode from 'audio-decode';
import { createAudioProcessor, readAudio } from '../../js/audio/index.js';
import { scope, Tensor } from '../../js/index.js';
import { assertNoLeak, signal, SPEECH } from '../support/audio.js';
import { cases, coded, fixture, refuses } from '../support/common.js';
import { digest, seeded } from '../support/random.js';

/** Each class's config as Python saves it. */
const SAVED = new Map(
  cases('audio_processors')
    .reverse()
    .map(({ config }) => [config.feature_extractor_type, config]),
);
const WHISPER = SAVED.get('WhisperFeatureExtractor');
const CLIP = signal('speech', 5000);

const processorOf = (name, config = {}) =>
  createAudioProcessor(config, { type: `${name}FeatureExtractor` });

/** Disposes of the tensors. */
function digestsOf(results) {
  return Object.entries(results).map(([key, tensor]) => {
    const summary = [key, tensor.dtype, tensor.shape, digest(tensor.toBytes())];
    tensor.dispose();
    return summary;
  });
}

test("every class gives results that are the caller's own, and leaves its clips alone", async () => {
  assert.equal(SAVED.size, 12);
  const tensor = Tensor.from(CLIP);
  for (const config of SAVED.values()) {
    const processor = createAudioProcessor(config);
    assert.equal(processor.sampleRate, config.sampling_rate ?? 16000);
    await assertNoLeak(async () => {
      const expected = digestsOf(processor.process(CLIP));
      assert.deepEqual(digestsOf(processor.process([tensor])), expected);
      const { promise } = scope(() => ({ promise: processor.processFrom(tensor) }));
      assert.deepEqual(digestsOf(await promise), expected);
    });
    assert.deepEqual(tensor.toTypedArray(), CLIP);
  }
});

test('files and decoded sound are mixed down and resampled, and a batch keeps its order', async () => {
  const processor = processorOf('Wav2Vec2', { return_attention_mask: true });
  const stereo = await readAudio(SPEECH, { mono: false });
  const { samples } = await readAudio(SPEECH, { sampleRate: 16000 });
  const mp3 = await readAudio(fixture('audio/speech.mp3'), { sampleRate: 16000, decode });
  const expected = digestsOf(processor.process([samples, CLIP, stereo, mp3]));
  const sources = [new Blob([readFileSync(SPEECH)]), CLIP, SPEECH, fixture('audio/speech.mp3')];
  assert.deepEqual(digestsOf(await processor.processFrom(sources, { decode })), expected);
  await assertNoLeak(() =>
    assert.rejects(processor.processFrom(sources), coded('DLW_UNSUPPORTED', /MP3/)),
  );
});

test('a clip that Python would cut is refused, unless its start is asked for', async () => {
  for (const [name, config, most, kept = most] of [
    ['Whisper', { chunk_length: 1 }, 16000],
    ['AST', { max_length: 10 }, 1999],
    ['Clap', { max_length_s: 1 }, 48479, 48000],
    ['Clap', { max_length_s: 1, truncation: 'rand_trunc' }, 48000],
    ['Gemma3nAudio', {}, 480000],
  ]) {
    const processor = processorOf(name, config);
    const clip = signal('noise', most + 1);
    await assertNoLeak(() => {
      digestsOf(processor.process(clip.subarray(0, most)));
      const message = new RegExp(`has ${most + 1} samples.*truncate`);
      refuses('DLW_RANGE', () => processor.process([clip.subarray(0, 999), clip]), message);
      assert.deepEqual(
        digestsOf(processor.process(clip, { truncate: true })),
        digestsOf(processor.process(clip.subarray(0, kept))),
      );
    });
  }
  const processor = processorOf('Whisper', { chunk_length: 1 });
  await assert.rejects(processor.processFrom(SPEECH), coded('DLW_RANGE', /\(3 s\).*\(1 s\)/));
  const { samples } = await readAudio(SPEECH, { sampleRate: 16000 });
  assert.deepEqual(
    digestsOf(await processor.processFrom(SPEECH, { truncate: true })),
    digestsOf(processor.process(samples.slice([0, 16000]))),
  );
});

test('dtype casts only floats', () => {
  scope(() => {
    const processor = processorOf('GraniteSpeech');
    const results = processor.process(CLIP, { dtype: 'float16' });
    assert.deepEqual(
      Object.values(results).map(({ dtype }) => dtype),
      ['float16', 'int64', 'bool'],
    );
    const cast = processor.process(CLIP).input_features.to('float16');
    assert.deepEqual(results.input_features.toBytes(), cast.toBytes());
  });
});

test('a constant band normalizes to 0', () => {
  for (const name of ['Speech2Text', 'SeamlessM4T', 'Parakeet', 'Wav2Vec2']) {
    scope(() => {
      const [features] = Object.values(processorOf(name).process(new Float32Array(4000)));
      assert.ok(features.numel() > 0 && features.data.every((value) => value === 0), name);
    });
  }
});

test('the settings for sound are found in a section, and beside those for images', () => {
  const expected = digestsOf(createAudioProcessor(WHISPER).process(CLIP));
  const image = { image_processor_type: 'Qwen2VLImageProcessor', do_resize: true, size: 224 };
  for (const config of [
    { feature_extractor: WHISPER, image_processor: image },
    { ...WHISPER, ...image },
    { ...WHISPER, mel_filters: [[1]], dither: 0, processor_class: 'WhisperProcessor' },
  ]) {
    assert.deepEqual(digestsOf(createAudioProcessor(config).process(CLIP)), expected);
  }
});

test('another kind of config is named as what it is, even with a type', () => {
  for (const [message, config] of [
    [/image config: use createProcessor/, { image_processor_type: 'ViTImageProcessor' }],
    [/image config/, { feature_extractor_type: 'ViTFeatureExtractor', size: 224 }],
    [/image config/, { image_processor: {} }],
    [/video config/, { video_processor_type: 'Qwen2VLVideoProcessor', do_resize: true }],
    [/model's config.json/, { model_type: 'whisper', num_mel_bins: 128 }],
    [/model's config.json/, { architectures: ['EncodecModel'], sampling_rate: 24000 }],
    [/tokenizer's config/, { tokenizer_class: 'WhisperTokenizer' }],
  ]) {
    refuses('DLW_UNSUPPORTED', () => createAudioProcessor(config), message);
    refuses('DLW_UNSUPPORTED', () => processorOf('Whisper', config), message);
  }
});

test('a bad config or call is named', () => {
  const whisper = createAudioProcessor(WHISPER);
  for (const [code, message, call] of [
    ['DLW_UNSUPPORTED', /no feature_extractor_type/, () => createAudioProcessor({})],
    ['DLW_UNSUPPORTED', /'UnivNetFeatureExtractor' is not.*Whisper/, () => processorOf('UnivNet')],
    ['DLW_UNSUPPORTED', /is not supported/, () => processorOf('constructor')],
    ['DLW_UNSUPPORTED', /dither 0.1/, () => processorOf('Whisper', { dither: 0.1 })],
    ['DLW_UNSUPPORTED', /only mono/, () => processorOf('Encodec', { feature_size: 2 })],
    ['DLW_INVALID', /sampling_rate.*not 0/, () => processorOf('AST', { sampling_rate: 0 })],
    ['DLW_INVALID', /hop_length/, () => processorOf('Whisper', { hop_length: '160' })],
    ['DLW_INVALID', /JSON.parse/, () => createAudioProcessor('{}')],
    ['DLW_INVALID', /Float32Array.*not \[0, 0\.5\]$/, () => whisper.process([0, 0.5])],
    ['DLW_INVALID', /no clips/, () => whisper.process([])],
    ['DLW_INVALID', /processFrom/, () => whisper.process(SPEECH)],
    ['DLW_INVALID', /batch is a list/, () => whisper.process(Tensor.zeros([2, 9]))],
    ['DLW_INVALID', /float dtype/, () => whisper.process(CLIP, { dtype: 'int8' })],
    ['DLW_INVALID', /padding/, () => whisper.process(CLIP, { padding: true })],
    ['DLW_RANGE', /too short/, () => processorOf('AST').process(new Float32Array(399))],
  ]) {
    refuses(code, call, message);
  }
});

test('a mutated config ends in a result or a coded error, with nothing left behind', () => {
  const { pick } = seeded(1);
  const values = [null, undefined, 0, -1, 1, 2, 3, 0.5, 1e-9, 2 ** 53, NaN, true, 'left', [], {}];
  const codes = ['DLW_INVALID', 'DLW_RANGE', 'DLW_UNSUPPORTED', 'DLW_NO_MEMORY', 'DLW_OVERFLOW'];
  const short = { chunk_length: 1, max_length_s: 1, max_length: 50 };
  return assertNoLeak(() => {
    for (const saved of SAVED.values()) {
      for (let round = 0; round < Number(process.env.ROUNDS ?? 40); round++) {
        const change = { [pick(Object.keys(saved))]: pick(values) };
        try {
          const processor = createAudioProcessor({ ...saved, ...short, ...change });
          digestsOf(processor.process([CLIP, CLIP.subarray(0, pick([0, 1, 700]))]));
        } catch (error) {
          const label = `${saved.feature_extractor_type} with ${JSON.stringify(change)}: ${error.stack}`;
          assert.ok(codes.includes(error.code), label);
        }
      }
    }
  });
});
