/** The image processors of transformers 5.17, each as its defaults and the parts that it is made of. */
import { CLASSIFIERS } from './classifiers.js';
import { DETECTORS } from './detectors.js';
import { DOCUMENTS } from './documents.js';
import { ImageFeatureExtractor } from './generic.js';
import { PIXEL_MAPS } from './pixel-maps.js';
import { VISION_LANGUAGE } from './vision-language.js';

/** @type {Record<string, import('./base.js').ProcessorClass>} By name, without `ImageProcessor`. */
export const CLASSES = {
  ...CLASSIFIERS,
  ...DETECTORS,
  ...DOCUMENTS,
  ...PIXEL_MAPS,
  ...VISION_LANGUAGE,
  ImageFeatureExtractor,
};
