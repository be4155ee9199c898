export const ImageFeatureExtractor: import("./base.js").ProcessorClass;
