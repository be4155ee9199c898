/** Files that are often given by mistake. */

/** The start of safetensors: a length below 2^32, and JSON. */
export const SAFETENSORS_START = /^[^]{4}\0{4}\s*\{/;

/** By how they start as Latin-1, after any byte order mark. */
const STRANGERS = /** @type {const} */ ([
  [
    /^version https:\/\/(git-lfs|hawser)/,
    "a Git LFS pointer: fetch the real file with 'git lfs pull', or use its download URL",
  ],
  [
    /^\s*<(!doctype|!--|html|head|body|title|h1|meta)/i,
    "an HTML page, such as an error or a sign-in page: use the file's download URL",
  ],
  [/^\s*<\?xml/, 'an XML document, such as an error from a storage service'],
  [SAFETENSORS_START, 'a safetensors file: use openSafetensors()'],
  [/^PK(\x03\x04|\x05\x06)/, 'a zip archive: for an .npz or a PyTorch file, use openTensors()'],
  [/^GGUF/, 'a GGUF file: use openGguf()'],
  [/^\x93NUMPY/, 'a NumPy .npy file: use openNpy()'],
  [/^\x80[\x02-\x05][^\0]{2}/, 'a Python pickle: for an old PyTorch file, use openTorch()'],
  [/^\x08[\x01-\x1f][\x12\x1a\x22\x28\x32\x3a]/, 'an ONNX file: use openOnnx()'],
  [/^\x89HDF/, 'an HDF5 file, which this library does not read'],
  [/^\x1f\x8b\x08/, 'a gzip file: decompress it first'],
  [/^(\xff\xfe|\xfe\xff)[^]?\0/, 'UTF-16 text: save it as UTF-8'],
  [/^\s*\{\s*"/, 'JSON: a shard index opens under a name that ends in .json'],
]);

export const FORMAT_NAMES = 'safetensors, .npy, .npz, GGUF, PyTorch or ONNX';

/**
 * What a file is, and what to do with it, if that is known.
 * @param {string} signature
 */
export function recognize(signature) {
  const start = signature.replace(/^\xef\xbb\xbf/, '');
  return STRANGERS.find(([pattern]) => pattern.test(start))?.[1];
}
