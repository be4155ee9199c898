/** `dlpack-wasm/processors`: runs a model's `preprocessor_config.json` as Python's transformers does. */
export { postProcessDepthEstimation } from './answers/depth.js';
export { postProcessObjectDetection } from './answers/detection.js';
export { postProcessMasks } from './answers/masks.js';
export { postProcessPanopticSegmentation } from './answers/panoptic.js';
export { postProcessPoseEstimation } from './answers/pose.js';
export { postProcessSemanticSegmentation } from './answers/semantic.js';
export { createProcessor } from './processor.js';
export { createVideoProcessor } from './video/processor.js';

/** @typedef {import('./processor.js').Processor} Processor */
/** @typedef {import('./processor.js').ProcessorOptions} ProcessorOptions */
/** @typedef {import('./processor.js').ProcessOptions} ProcessOptions */
/** @typedef {import('./processor.js').ProcessFromOptions} ProcessFromOptions */
/** @typedef {import('./processor.js').ProcessorResult} ProcessorResult */
/** @typedef {import('./video/processor.js').VideoProcessor} VideoProcessor */
/** @typedef {import('./answers/inputs.js').ModelOutputs} ModelOutputs */
/** @typedef {import('./answers/depth.js').DepthEstimationOptions} DepthEstimationOptions */
/** @typedef {import('./answers/detection.js').DetectedObject} DetectedObject */
/** @typedef {import('./answers/detection.js').ObjectDetectionOptions} ObjectDetectionOptions */
/** @typedef {import('./answers/masks.js').MaskOptions} MaskOptions */
/** @typedef {import('./answers/panoptic.js').PanopticSegmentation} PanopticSegmentation */
/** @typedef {import('./answers/panoptic.js').PanopticSegmentationOptions} PanopticSegmentationOptions */
/** @typedef {import('./answers/pose.js').Pose} Pose */
/** @typedef {import('./answers/pose.js').PoseEstimationOptions} PoseEstimationOptions */
/** @typedef {import('./answers/semantic.js').SemanticSegmentationOptions} SemanticSegmentationOptions */
