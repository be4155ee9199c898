export { nms } from "./nms.js";
export type InterpolateOptions = import("./interpolate.js").InterpolateOptions;
export type SegmentOptions = import("./interpolate.js").SegmentOptions;
export type Detection = import("./nms.js").Detection;
export type NmsOptions = import("./nms.js").NmsOptions;
export { interpolate, segment } from "./interpolate.js";
export { argmax, minmax, sigmoid, softmax, threshold, topk } from "./scores.js";
