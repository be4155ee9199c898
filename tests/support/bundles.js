/** Typical imports, and what they cost in a browser bundle. */
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from './common.js';

const TENSOR = "export { Tensor } from 'dlpack-wasm';";
const beside = (names, entry) => `${TENSOR} export ${names} from '${entry}';`;

/** For each entry point: its name, a typical import, and that import's budget in bytes, if it has one. */
const ENTRIES = [
  ['dlpack-wasm', 'Tensor', 45_000],
  ['dlpack-wasm/image', 'preprocess', 72_000],
  ['dlpack-wasm/processors', 'createProcessor', 100_000],
  ['dlpack-wasm/math', 'search', 60_000],
  ['dlpack-wasm/postprocess', 'softmax'],
  ['dlpack-wasm/audio', 'createAudioProcessor', 75_000],
  ['dlpack-wasm/interop', 'toOnnx'],
  ['dlpack-wasm/quantize', 'dequantizeBlocks'],
  ['dlpack-wasm/files', 'openSafetensors', 59_000],
];

/** Those that the README's table has, in its order. */
export const LISTED_BUNDLES = ENTRIES.flatMap(([entry, name, budget]) => [
  { name: entry, code: beside('*', entry) },
  { name, code: name === 'Tensor' ? TENSOR : beside(`{ ${name} }`, entry), budget },
]);

export const BUNDLES = [
  ...LISTED_BUNDLES,
  { name: 'decodeYolo', code: beside('{ decodeYolo }', 'dlpack-wasm/postprocess'), budget: 62_000 },
];

/** Minified and gzipped, with the WebAssembly modules inside. */
export async function bundleSize(contents, resolveDir = ROOT) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  return gzipSync(outputFiles[0].contents).length;
}
