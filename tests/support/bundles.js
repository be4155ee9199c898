/** Typical imports, and what they cost in a browser bundle. */
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from './common.js';

const TENSOR = "export { Tensor } from 'dlpack-wasm';";
const beside = (names, entry) => `${TENSOR} export ${names} from 'dlpack-wasm/${entry}';`;

/** Budgets are in bytes. */
export const BUNDLES = [
  { name: 'Tensor', code: TENSOR, budget: 42_000 },
  { name: 'preprocess', code: beside('{ preprocess }', 'image'), budget: 60_000 },
  { name: 'createProcessor', code: beside('{ createProcessor }', 'processors'), budget: 75_000 },
  { name: 'openSafetensors', code: beside('{ openSafetensors }', 'files'), budget: 52_000 },
  { name: 'dlpack-wasm', code: "export * from 'dlpack-wasm';" },
  ...['image', 'processors', 'postprocess', 'interop', 'quantize', 'files'].map((entry) => ({
    name: `dlpack-wasm/${entry}`,
    code: beside('*', entry),
  })),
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
