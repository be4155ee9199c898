/** A class for each pixel. */
import { toOptions } from '../../arguments.js';
import { matmul } from '../../math/matmul.js';
import { interpolate, segment } from '../../postprocess/interpolate.js';
import { argmax, sigmoid, softmax } from '../../postprocess/scores.js';
import { scope } from '../../tensor/scope.js';
import { eachImage, readerOf, rowOf } from './inputs.js';
import { QUERY_MODELS, readQueries } from './queries.js';

/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Processor } from '../processor.js' */
/** @import { ModelOutputs, Reader, SizesOption } from './inputs.js' */
/** @import { QueryModel } from './queries.js' */

/** @typedef {SizesOption} SemanticSegmentationOptions */
/**
 * Takes a class's outputs. `scoresOf` gives an image's `[classes, height, width]`.
 * @typedef {(read: Reader) => {batch: Tensor, scoresOf: (image: number) => Tensor}} Segmenter
 */

/** @type {Segmenter} */
function byPixel(read) {
  const logits = read('logits', ['images', 'classes', 'height', 'width']);
  return { batch: logits, scoresOf: (image) => logits.select(0, image) };
}

/**
 * A class's score is the sum of the queries' masks, each weighted by its chance of that class.
 * @param {Reader} read
 * @param {QueryModel} model
 * @returns {ReturnType<Segmenter>}
 */
function byQuery(read, model) {
  const { classes, masks } = readQueries(read, model);
  /** @param {number} image */
  const scoresOf = (image) => {
    const weights = softmax(classes.select(0, image)).slice(null, [0, -1]);
    const logits = masks.select(0, image);
    const maps = scope(() => sigmoid(model.through ? interpolate(logits, model.through) : logits));
    const sums = matmul(weights.transpose(0, 1), maps.flatten(1));
    return sums.view([weights.size(1), ...maps.shape.slice(1)]);
  };
  return { batch: masks, scoresOf };
}

/** @type {Record<string, Segmenter>} */
const SEGMENTERS = {
  Beit: byPixel,
  Detr: (read) => byQuery(read, QUERY_MODELS.Detr),
  DPT: byPixel,
  Mask2Former: (read) => byQuery(read, QUERY_MODELS.Mask2Former),
  MaskFormer: (read) => byQuery(read, QUERY_MODELS.MaskFormer),
  MobileNetV2: byPixel,
  MobileViT: byPixel,
  Segformer: byPixel,
};

/**
 * Python's `post_process_semantic_segmentation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs
 * @param {SemanticSegmentationOptions} [options]
 * @returns {Tensor[]} For each image, `int32 [height, width]`.
 */
export function postProcessSemanticSegmentation(processor, outputs, options) {
  const { row } = rowOf(processor, SEGMENTERS, 'postProcessSemanticSegmentation');
  const { sizes } = toOptions(options, ['sizes']);
  const { batch, scoresOf } = row(readerOf(outputs));
  return eachImage(batch, sizes, (image, size) => {
    const scores = scope(() => scoresOf(image));
    return size ? segment(scores, size) : argmax(scores, 0);
  });
}
