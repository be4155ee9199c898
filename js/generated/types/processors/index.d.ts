export { createProcessor } from "./processor.js";
export { createVideoProcessor } from "./video/processor.js";
export type Processor = import("./processor.js").Processor;
export type ProcessorOptions = import("./processor.js").ProcessorOptions;
export type ProcessOptions = import("./processor.js").ProcessOptions;
export type ProcessFromOptions = import("./processor.js").ProcessFromOptions;
export type ProcessorResult = import("./processor.js").ProcessorResult;
export type VideoProcessor = import("./video/processor.js").VideoProcessor;
