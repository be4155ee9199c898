/** A recipe of the docs as the files of a page. */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './common.js';

const ONNX_RUNTIME = 'ort-wasm-simd-threaded.jsep.wasm';

/** Bundles a program with this tree's sources and the tests' packages. */
export async function bundleRecipe(contents, outfile) {
  await build({
    stdin: { contents, resolveDir: join(ROOT, 'tests') },
    alias: { 'dlpack-wasm': join(ROOT, 'js') },
    outfile,
    bundle: true,
    format: 'esm',
    logLevel: 'error',
  });
}

/** onnxruntime-web fetches its WebAssembly from beside the bundle. */
export function linkOnnxRuntime(folder) {
  const dist = join(ROOT, 'tests/node_modules/onnxruntime-web/dist');
  symlinkSync(join(dist, ONNX_RUNTIME), join(folder, ONNX_RUNTIME));
}
