/** The class that transformers 5.17 takes for a `model_type`. */
import { CLASSES } from './index.js';

/** The types that are not simply their class's name. */
const BORROWERS = {
  Beit: 'data2vec-vision',
  Bit: 'dinov2 focalnet hiera pixio',
  Blip: 'blip-2 instructblip',
  CLIP: 'aimv2 aimv2_vision_model altclip florence2 git groupvit kosmos-2 metaclip_2 mlcd vipllava xclip',
  ConvNext: 'convnextv2 cvt regnet resnet',
  DeformableDetr: 'lw_detr',
  Detr: 'omdet-turbo table-transformer',
  Donut: 'donut-swin',
  DPT: 'depth_anything',
  EfficientNet: 'align',
  Gemma3: 'shieldgemma2 t5gemma2 t5gemma2_encoder',
  GotOcr2: 'aya_vision internvl qianfan_ocr',
  GroundingDino: 'mm-grounding-dino',
  LayoutLMv3: 'udop',
  LlavaNext: 'granite4_vision llava_next_video',
  MobileViT: 'mobilevitv2',
  Pixtral: 'lighton_ocr mistral3',
  Pvt: 'pvt_v2',
  Qwen2VL:
    'colqwen2 cosmos3_omni exaone4_5 qwen2_5_omni qwen2_5_vl qwen3_5 qwen3_5_moe qwen3_omni_moe qwen3_vl qwen4_exp',
  RTDetr: 'deimv2',
  Sam: 'sam_hq',
  Sam2: 'edgetam sam2_video',
  Sam3: 'sam3_lite_text sam3_tracker sam3_tracker_video sam3_video',
  Segformer: 'upernet',
  Siglip: 'colpali gemma3n paligemma',
  VideoMAE: 'videomae timesformer',
  ViT: 'clipseg dinat ijepa mgp-str swiftformer swin swinv2 trocr vit_mae vit_msn',
};

/**
 * @param {string} modelType
 * @returns {string | undefined} Without `ImageProcessor`.
 */
export function classOfModel(modelType) {
  const lender = Object.entries(BORROWERS).find(([, types]) =>
    types.split(' ').includes(modelType),
  );
  const letters = modelType.replace(/[-_]/g, '');
  return lender?.[0] ?? Object.keys(CLASSES).find((name) => name.toLowerCase() === letters);
}
