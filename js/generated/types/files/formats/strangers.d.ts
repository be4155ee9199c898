/**
 * What a file is, and what to do with it, if that is known.
 * @param {string} signature
 */
export function recognize(signature: string): "a Git LFS pointer: fetch the real file with 'git lfs pull', or use its download URL" | "an HTML page, such as an error or a sign-in page: use the file's download URL" | "an XML document, such as an error from a storage service" | "a safetensors file: use openSafetensors()" | "a zip archive: for an .npz or a PyTorch file, use openTensors()" | "a GGUF file: use openGguf()" | "a NumPy .npy file: use openNpy()" | "a Python pickle: for an old PyTorch file, use openTorch()" | "an ONNX file: use openOnnx()" | "an HDF5 file, which this library does not read" | "a gzip file: decompress it first" | "UTF-16 text: save it as UTF-8" | "JSON: a shard index opens under a name that ends in .json" | undefined;
/** Files that are often given by mistake. */
/** The start of safetensors: a length below 2^32, and JSON. */
export const SAFETENSORS_START: RegExp;
export const FORMAT_NAMES: "safetensors, .npy, .npz, GGUF, PyTorch or ONNX";
