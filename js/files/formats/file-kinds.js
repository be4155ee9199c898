/** Says what a file is that was given by mistake. */

/** The start of safetensors: a length below 2^32, and JSON. */
export const SAFETENSORS_START = /^[^]{4}\0{4}\s*\{/;
/** A zip whose first file is one that `torch.export.save` writes, in any of its versions. */
export const EXPORTED_PROGRAM_START =
  /^PK\x03\x04[^]{26}([^/]*\/)?(data\/(weights|aotinductor)\/|archive_format|serialized_(exported_program|state_dict))/;

/**
 * How each starts as Latin-1, after any byte order mark; what it is; and what may open it.
 * @type {[RegExp, string, string?][]}
 */
const KINDS = [
  [
    /^version https:\/\/(git-lfs|hawser)/,
    "a Git LFS pointer: fetch the real file with 'git lfs pull', or use its download URL",
  ],
  [
    /^\s*<(!doctype|!--|html|head|body|title|h1|meta)/i,
    "an HTML page, such as an error or a sign-in page: use the file's download URL",
  ],
  [/^\s*<\?xml/, 'an XML document, such as an error from a storage service'],
  [SAFETENSORS_START, 'a safetensors file', 'openSafetensors()'],
  [
    EXPORTED_PROGRAM_START,
    'a .pt2 archive of torch.export: load it in Python, and torch.save its state_dict',
  ],
  [/^PK(\x03\x04|\x05\x06)/, 'a zip archive', 'openNpz() or openTorch()'],
  [/^GGUF/, 'a GGUF file', 'openGguf()'],
  [/^\x93NUMPY/, 'a NumPy .npy file', 'openNpy()'],
  [/^\x80[\x02-\x05][^\0]{2}/, 'a Python pickle', 'openTorch()'],
  [/^\x08[\x01-\x1f][\x12\x1a\x22\x28\x32\x3a]/, 'an ONNX file', 'openOnnx()'],
  [
    /^[^]{4}ORTM/,
    "a model in ONNX Runtime's ORT format (.ort): open the .onnx file that it was made from",
  ],
  [
    /^(RIFF|RIFX|RF64|BW64)[^]{4}WAVE/,
    'a WAV file, which is sound: readAudio() of dlpack-wasm/audio reads it',
  ],
  [/^[^]{257}ustar/, 'a tar archive', 'openTorch() if torch.save wrote it, or else unpack it'],
  [/^\x89HDF/, 'an HDF5 file, which this library does not read'],
  [/^\x1f\x8b\x08/, 'a gzip file: decompress it first'],
  [/^(\xff\xfe|\xfe\xff)[^]?\0/, 'UTF-16 text: save it as UTF-8'],
  [/^\s*\{\s*"/, 'JSON: a shard index opens under a name that ends in .json'],
];

/**
 * What follows a file's name in the error for one that does not start as it should.
 * @param {string} signature
 * @param {string} [expected] Such as 'a GGUF file'. Without it, every format has been tried.
 * @param {string} [reason] Why it is not that.
 */
export function describeWrongKind(signature, expected, reason) {
  const anyFormat = 'a safetensors, .npy, .npz, GGUF, PyTorch or ONNX file';
  if (signature === '') return `is empty, not ${expected ?? 'a file of tensors'}`;
  const start = signature.replace(/^\xef\xbb\xbf/, '');
  const [, found, opener] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!found) {
    const detail = expected ? ` (as ${expected}, ${reason})` : '';
    return `is none of the known formats: it is not ${anyFormat}${detail}`;
  }
  if (!expected) return `is not ${anyFormat}, but ${found}`;
  if (found === expected) return `is not ${expected}: ${reason}`;
  return `is not ${expected}, but ${found}${opener ? `: use ${opener}` : ''}`;
}
