/** The segmenters whose models propose queries: objects that each have a class and a mask. */

/** @import { Size } from '../config.js' */
/** @import { Reader } from './inputs.js' */

/**
 * @typedef {object} QueryModel
 * @property {string} classes The name of the output that has them. Its last class is "no object".
 * @property {string} masks
 * @property {Size} [through] Masks are resized to this before they become probabilities.
 */

/** @type {Record<string, QueryModel>} */
export const QUERY_MODELS = {
  Detr: { classes: 'logits', masks: 'pred_masks' },
  Mask2Former: {
    classes: 'class_queries_logits',
    masks: 'masks_queries_logits',
    through: { width: 384, height: 384 },
  },
  MaskFormer: { classes: 'class_queries_logits', masks: 'masks_queries_logits' },
};

/**
 * @param {Reader} read
 * @param {QueryModel} model
 */
export function readQueries(read, model) {
  return {
    classes: read(model.classes, ['images', 'queries', 'classes + 1']),
    masks: read(model.masks, ['images', 'queries', 'height', 'width']),
  };
}
