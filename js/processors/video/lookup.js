/** Finds the video settings in a file, and their class. */
import { failure, invalid, quote } from '../../errors.js';
import { isSet, unsupported } from '../config.js';
import { AUDIO_FILE, MODEL_FILE, refuseFiles, settingsIn, TOKENIZER_FILE } from '../files.js';
import { VIDEO_CLASSES } from './classes.js';

/**
 * As in Python, an image class stands for the video class of its name, but not with `Fast` after it:
 * Qwen3-VL's image config says `Qwen2VLImageProcessorFast`. VideoMAE's names are never in doubt.
 */
const TYPE = /^(?:(\w+)(?:Video|Image)Processor|(VideoMAE)(?:ImageProcessor\w+|FeatureExtractor))$/;

/** @param {import('../config.js').Keys} given Settings that name no class of image or video. */
function refuseOtherFiles(given) {
  const advice = "use the model's video_preprocessor_config.json";
  refuseFiles(given, [
    { keys: MODEL_FILE.keys, what: `a model's config.json: ${advice}` },
    { keys: ['image_processor'], what: `a config with no video_processor: ${advice}` },
    AUDIO_FILE,
    { keys: TOKENIZER_FILE.keys, what: `a tokenizer's config: ${advice}` },
  ]);
}

/**
 * @param {unknown} file
 * @param {unknown} chosen The option `type`.
 */
export function findVideoClass(file, chosen) {
  const given = settingsIn(file, 'video_processor');
  const stated = given.video_processor_type ?? given.image_processor_type;
  if (!isSet(stated)) refuseOtherFiles(given);
  const type = chosen ?? stated ?? given.feature_extractor_type;
  if (!isSet(type)) {
    throw failure(
      'DLW_UNSUPPORTED',
      "the config has no video_processor_type: name the class, as in {type: 'Qwen2VLVideoProcessor'}",
    );
  }
  if (typeof type !== 'string') throw invalid('video_processor_type or type', 'a string', type);
  const [, usual, name = usual] = TYPE.exec(type) ?? [];
  if (name && Object.hasOwn(VIDEO_CLASSES, name)) {
    return { type: `${name}VideoProcessor`, row: VIDEO_CLASSES[name], given };
  }
  const names = Object.keys(VIDEO_CLASSES).join(', ');
  throw unsupported(
    quote(type),
    ` for video: the option type may name one of ${names}, with VideoProcessor after it`,
  );
}
