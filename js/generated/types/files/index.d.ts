export type NpyFile = import("./open.js").NpyFile;
export type ReadOptions = import("./open.js").ReadOptions;
export type SafetensorsFile = import("./open.js").SafetensorsFile;
export type FileSource = import("./source.js").FileSource;
export { encodeNpy, encodeSafetensors } from "./encode.js";
export { openNpy, openSafetensors } from "./open.js";
