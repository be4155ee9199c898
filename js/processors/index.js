/** `dlpack-wasm/processors`: runs a model's `preprocessor_config.json` as Python's transformers does. */
export { createProcessor } from './processor.js';
export { createVideoProcessor } from './video/processor.js';

/** @typedef {import('./processor.js').Processor} Processor */
/** @typedef {import('./processor.js').ProcessorOptions} ProcessorOptions */
/** @typedef {import('./processor.js').ProcessOptions} ProcessOptions */
/** @typedef {import('./processor.js').ProcessFromOptions} ProcessFromOptions */
/** @typedef {import('./processor.js').ProcessorResult} ProcessorResult */
/** @typedef {import('./video/processor.js').VideoProcessor} VideoProcessor */
