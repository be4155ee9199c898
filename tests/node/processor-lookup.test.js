/** How a processor's class is found, and which files are not its config. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { equals } from '../../js/index.js';
import { createProcessor } from '../../js/processors/index.js';
import { cases, refuses } from '../support/common.js';
import { configOf, imageOf } from '../support/processors.js';

const [{ classes, convertsToRgb }] = cases('processor_models');

test("a model_type gives Python's class, or is refused if we lack that", () => {
  const ours = Object.keys(convertsToRgb).map((name) => `${name}ImageProcessor`);
  for (const [model_type, type] of Object.entries(classes)) {
    const create = () => createProcessor({}, { modelConfig: { model_type } });
    if (ours.includes(type)) assert.equal(create().type, type, model_type);
    else refuses('DLW_UNSUPPORTED', create, /model_type|createVideoProcessor/);
  }
  refuses('DLW_UNSUPPORTED', () => createProcessor({}, { modelConfig: {} }), /model_type/);
  refuses('DLW_INVALID', () => createProcessor({}, { modelConfig: 'vit' }), /modelConfig/);
});

test('modelConfig counts only where nothing else names a class', () => {
  const modelConfig = { model_type: 'vit' };
  const named = { ...modelConfig, image_processor_type: 'BitImageProcessor' };
  for (const [config, options, type] of [
    [{ feature_extractor_type: 'DetrFeatureExtractor' }, { modelConfig }, 'DetrImageProcessor'],
    [{ image_processor_type: 'SamImageProcessorFast' }, { modelConfig }, 'SamImageProcessor'],
    [{}, { modelConfig, type: 'CLIPImageProcessorPil' }, 'CLIPImageProcessor'],
    [{}, { modelConfig: named }, 'BitImageProcessor'],
    [{ feature_extractor_type: 'ImageFeatureExtractor' }, {}, 'ImageFeatureExtractor'],
  ]) {
    assert.equal(createProcessor(config, options).type, type);
  }
});

test("a model's other files are named as what they are, even with type", () => {
  const type = 'ViTImageProcessor';
  for (const [file, message] of [
    [{ model_type: 'vit', image_size: 384 }, /config\.json.*modelConfig/],
    [{ architectures: ['WhisperModel'], sampling_rate: 16000 }, /config\.json/],
    [
      { feature_extractor_type: 'WhisperFeatureExtractor', feature_size: 80 },
      /createAudioProcessor/,
    ],
    [{ feature_extractor: { sampling_rate: 16000 } }, /an audio config/],
    [{ video_processor_type: 'Qwen2VLVideoProcessor' }, /a video config.*createVideoProcessor/],
    [{ video_processor: {} }, /a video config/],
    [{ tokenizer_class: 'CLIPTokenizer' }, /tokenizer/],
    [{ version: '1.0', added_tokens: [] }, /tokenizer/],
  ]) {
    refuses('DLW_UNSUPPORTED', () => createProcessor(file), message);
    refuses('DLW_UNSUPPORTED', () => createProcessor(file, { type }), message);
    assert.equal(createProcessor({ ...file, image_processor_type: type }).type, type);
    assert.equal(createProcessor({ ...file, image_processor: {} }, { type }).type, type);
  }
  refuses('DLW_UNSUPPORTED', () => createProcessor(configOf('VideoMAE')), /createVideoProcessor/);
});

test("Idefics3 and SmolVLM take 'pil' by default, and the others 'torchvision'", () => {
  const image = imageOf([90, 60, 3]);
  const sizes = { size: 40, max_image_size: { longest_edge: 25 } };
  for (const [name, usual] of [
    ['Idefics3', 'pil'],
    ['SmolVLM', 'pil'],
    ['GotOcr2', 'torchvision'],
  ]) {
    const valuesOn = (backend) =>
      createProcessor(configOf(name, sizes), { backend }).process(image).pixel_values;
    for (const backend of ['pil', 'torchvision']) {
      assert.equal(equals(valuesOn(undefined), valuesOn(backend)), backend === usual, name);
    }
  }
});
