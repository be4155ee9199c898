/** What a video processor takes and refuses. Its values are in video-references.test.js. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { equals, memoryStats, scope, Tensor } from '../../js/index.js';
import { createVideoProcessor } from '../../js/processors/index.js';
import { clipOf, videoProcessorOf } from '../support/clips.js';
import { cases, refuses, ROOT } from '../support/common.js';

const SMALL = cases('video_keys').map(({ name, settings }) => [name, settings]);
const CLIP = clipOf([3, 50, 40, 3]);

test('the class comes from the option, the video settings, or an image config', () => {
  const video_processor = { video_processor_type: 'Qwen3VLVideoProcessor' };
  const image_processor = { image_processor_type: 'Qwen2VLImageProcessor' };
  for (const [config, name, options] of [
    [{ video_processor, image_processor, feature_extractor: {} }, 'Qwen3VL'],
    [{ ...video_processor, ...image_processor }, 'Qwen3VL'],
    [{ ...image_processor, sampling_rate: 16000 }, 'Qwen2VL'],
    [{ image_processor_type: 'VideoMAEImageProcessorFast' }, 'VideoMAE'],
    [{ feature_extractor_type: 'VideoMAEFeatureExtractor' }, 'VideoMAE'],
    [video_processor, 'InternVL', { type: 'InternVLVideoProcessor' }],
    [{}, 'VJEPA2', { type: 'VJEPA2VideoProcessor' }],
  ]) {
    assert.equal(createVideoProcessor(config, options).type, `${name}VideoProcessor`);
  }
  const nested = {
    size: 9,
    video_processor: { video_processor_type: 'InternVLVideoProcessor', size: 7 },
  };
  const { pixel_values_videos } = createVideoProcessor(nested).process(CLIP);
  assert.deepEqual(pixel_values_videos.shape, [1, 3, 3, 7, 7]);
});

test('another class is refused with the list of ours, and another file as what it is', () => {
  for (const [config, message] of [
    [{}, /no video_processor_type.*type:/],
    [{ video_processor_type: 'VivitVideoProcessor' }, /Vivit.*InternVL, .*VJEPA2/],
    [{ video_processor_type: 'constructorVideoProcessor' }, /option type/],
    [{ image_processor_type: 'ViTImageProcessor' }, /ViTImageProcessor.*for video/],
    [{ image_processor_type: 'Qwen2VLImageProcessorFast' }, /option type/],
  ]) {
    refuses('DLW_UNSUPPORTED', () => createVideoProcessor(config), message);
  }
  for (const [file, message] of [
    [{ model_type: 'videomae', num_frames: 16 }, /config\.json: use.*video_preprocessor_config/],
    [{ image_processor: { size: 7 } }, /no video_processor:/],
    [{ feature_extractor_type: 'WhisperFeatureExtractor', feature_size: 80 }, /audio config/],
    [{ tokenizer_class: 'Qwen2Tokenizer' }, /tokenizer/],
  ]) {
    for (const type of [undefined, 'VideoMAEVideoProcessor']) {
      refuses('DLW_UNSUPPORTED', () => createVideoProcessor(file, { type }), message);
    }
  }
});

test('a wrong value is refused at creation, by its name', () => {
  for (const [config, options, message] of [
    ['{}', undefined, /config/],
    [{ video_processor: [] }, undefined, /video_processor/],
    [{ video_processor_type: 3 }, undefined, /video_processor_type/],
    [{}, { backend: 'pil' }, /backend/],
  ]) {
    refuses('DLW_INVALID', () => createVideoProcessor(config, options), message);
  }
  for (const [name, settings] of SMALL) {
    for (const change of [
      { fps: '2' },
      { fps: 0 },
      { num_frames: 2.5 },
      { do_sample_frames: 'no' },
    ]) {
      const create = () => videoProcessorOf(name, { ...settings, ...change });
      refuses('DLW_INVALID', create, new RegExp(Object.keys(change)[0]));
    }
  }
});

test('a clip with no frames, with two sizes, or with something else in it is refused', () => {
  const [tall] = clipOf([1, 40, 50, 3]);
  for (const [name, settings] of SMALL) {
    const { process } = videoProcessorOf(name, settings);
    refuses('DLW_INVALID', () => process([]), /no frames/);
    refuses('DLW_INVALID', () => process([...CLIP, tall]), /50x40 and frame 3 is 40x50/);
    refuses('DLW_INVALID', () => process((async function* () {})()), /for await/);
    for (const frames of [undefined, 'clip.mp4', [CLIP], [CLIP[0], null], Array(2)]) {
      refuses('DLW_INVALID', () => process(frames), /an image must be/);
    }
    refuses('DLW_INVALID', () => process(CLIP, { dtype: 'uint8' }), /dtype/);
    refuses('DLW_INVALID', () => process(CLIP, { fps: 2 }), /unknown key/);
  }
  refuses('DLW_RANGE', () => videoProcessorOf('Qwen3VL').process([tall]), /needs 2 frames/);
});

test('frames may be Tensors with any strides, one frame needs no list, and dtype is followed', () => {
  const mirrored = CLIP.map(({ data }) => Tensor.from(data).view([40, 50, 3]).flip(1));
  const views = mirrored.map((frame) => frame.contiguous().flip(1));
  for (const [name, settings] of SMALL) {
    const { process } = videoProcessorOf(name, settings);
    const valuesOf = (...args) => Object.values(process(...args))[0];
    assert.ok(equals(valuesOf(views), valuesOf(CLIP)), name);
    const halves = valuesOf(CLIP, { dtype: 'float16' });
    assert.equal(halves.dtype, 'float16');
    assert.ok(equals(halves, valuesOf(CLIP).to('float16')), name);
    if (name !== 'Qwen3VL') assert.ok(equals(valuesOf(CLIP[0]), valuesOf([CLIP[0]])), name);
  }
});

test("a grey model's clip has one channel only if every frame has", () => {
  const { process } = videoProcessorOf('VJEPA2', { crop_size: 8, image_mean: [1], image_std: [1] });
  const [grey] = clipOf([1, 50, 40, 1]);
  assert.deepEqual(process([grey, grey]).pixel_values_videos.shape, [1, 2, 1, 8, 8]);
  assert.deepEqual(process([grey, CLIP[0]]).pixel_values_videos.shape, [1, 2, 3, 8, 8]);
});

test('sampleFrames checks the video, and says what the config lacks', () => {
  const sampling = (settings, video, name = 'VideoMAE') => {
    const { sampleFrames } = videoProcessorOf(name, { do_sample_frames: true, ...settings });
    return () => sampleFrames(video);
  };
  const [eight, video] = [{ num_frames: 8 }, { count: 7, fps: 30 }];
  assert.deepEqual(sampling({ num_frames: 2 }, { count: 7 })(), [0, 3]);
  for (const [code, call, message] of [
    ['DLW_RANGE', sampling(eight, video), /8 frames, of a video that has 7/],
    ['DLW_RANGE', sampling({ fps: 1 }, video), /0 frames/],
    ['DLW_RANGE', sampling(eight, { count: 0 }), /count/],
    ['DLW_RANGE', sampling(eight, { count: 2 ** 24 + 1 }), /count/],
    ['DLW_RANGE', sampling({ num_frames: 2 ** 40, fps: null }, video, 'Qwen3VL'), /2\^24/],
    ['DLW_INVALID', sampling(eight, undefined), /count/],
    ['DLW_INVALID', sampling(eight, { count: 29.97 }), /count/],
    ['DLW_INVALID', sampling(eight, { count: 30, fps: NaN }), /fps/],
    ['DLW_INVALID', sampling(eight, { count: 30, duration: 1 }), /duration/],
    ['DLW_INVALID', sampling({ fps: 1 }, { count: 30 }), /the video's fps/],
    ['DLW_INVALID', sampling({}, video), /no num_frames or fps/],
    ['DLW_INVALID', sampling(eight, video, 'Qwen3VL'), /set the other to null/],
    ['DLW_INVALID', sampling(eight, video, 'SmolVLM'), /video_sampling/],
  ]) {
    refuses(code, call, message);
  }
});

test('only the results stay allocated, and nothing after a failure', () => {
  for (const [name, settings] of SMALL) {
    const before = memoryStats().liveBytes;
    const results = Object.values(videoProcessorOf(name, settings).process(CLIP));
    assert.ok(memoryStats().liveBytes > before);
    results.forEach((tensor) => tensor.dispose());
    // This fails only while it draws, once the result has been allocated.
    const bytes = videoProcessorOf(name, { ...settings, do_rescale: false, do_normalize: false });
    refuses('DLW_UNSUPPORTED', () => bytes.process(CLIP, { dtype: 'int16' }));
    scope(() => void bytes.process(CLIP));
    assert.equal(memoryStats().liveBytes, before, name);
  }
});

test('a bundle has the classes of its own kind only', async () => {
  const codeOf = async (name) => {
    const contents = `export { ${name} } from 'dlpack-wasm/processors';`;
    const stdin = { contents, resolveDir: ROOT };
    const options = { stdin, bundle: true, minify: true, format: 'esm', write: false };
    return (await build(options)).outputFiles[0].text;
  };
  const kindsIn = (code) => [/GroundingDino/.test(code), /VJEPA2|max_video_tokens/.test(code)];
  assert.deepEqual(kindsIn(await codeOf('createProcessor')), [true, false]);
  assert.deepEqual(kindsIn(await codeOf('createVideoProcessor')), [false, true]);
});
