/** The classes to choose from, and what the page gives those that need more than a photo. */

/** @import { ProcessOptions } from 'dlpack-wasm/processors' */
/** @import { Photo } from '../common/photo.js' */
/** @import { Config } from './config.js' */

/** @param {string} names */
const list = (names) => names.split(/\s+/);

/** By what their models do. */
export const CLASSES = {
  'Labels and embeddings': list(`Beit Bit ChineseCLIP CLIP ConvNext DeiT DINOv3ViT EfficientNet
    Levit MobileNetV1 MobileNetV2 MobileViT PoolFormer Pvt Siglip Siglip2 ViT`),
  'Objects and poses': list(`ConditionalDetr DeformableDetr Detr GroundingDino Owlv2 OwlViT RfDetr
    RTDetr VitPose Yolos`),
  'Masks, depth and upscaling': list(`CHMv2 DepthPro DPT GLPN ImageFeatureExtractor Mask2Former
    MaskFormer Sam Sam2 Sam3 Segformer Swin2SR VitMatte ZoeDepth`),
  Documents: list('Donut GotOcr2 LayoutLMv3 Nougat'),
  'Vision and language': list(`Blip Gemma3 Gemma4 Glm46V Idefics3 Janus Lfm2Vl Llava LlavaNext
    LlavaOnevision Pixtral Qwen2VL SmolVLM`),
};

/** @type {Record<string, Config | undefined>} Settings that turn on tiles, where they are off. */
export const EXAMPLE_SETTINGS = {
  Gemma3: {
    do_pan_and_scan: true,
    pan_and_scan_min_crop_size: 128,
    pan_and_scan_max_num_crops: 4,
    pan_and_scan_min_ratio_to_activate: 1.2,
  },
  GotOcr2: { crop_to_patches: true },
};

/**
 * @typedef {object} Extra An option for `process`.
 * @property {ProcessOptions} options
 * @property {string} code The same, as it is written.
 * @property {string} remark
 */

/**
 * @param {string} name The class's.
 * @param {Config} settings
 * @param {Photo} photo
 * @returns {Extra | undefined}
 */
export function extraFor(name, settings, { width, height }) {
  if (name === 'VitPose') {
    return {
      options: { boxes: [[0, 0, width, height]] },
      code: '{ boxes: [[0, 0, photo.width, photo.height]] }',
      remark: 'VitPose takes a box around each person. Here one box holds the whole photo.',
    };
  }
  if (name === 'VitMatte') {
    return {
      options: { trimaps: { width, height, data: new Uint8Array(width * height).fill(128) } },
      code: '{\n  trimaps: { ...photo, data: new Uint8Array(photo.width * photo.height).fill(128) },\n}',
      remark:
        'VitMatte takes a trimap. Here it is all grey, which leaves every pixel to the model.',
    };
  }
  if (settings.image_mean?.length === 1 && !settings.do_convert_rgb) {
    return {
      options: { color: 'L' },
      code: "{ color: 'L' }",
      remark: 'One number in image_mean is for a grey model, so the photo is made grey first.',
    };
  }
  return undefined;
}
