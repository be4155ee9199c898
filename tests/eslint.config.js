// It lives here, beside the packages that it imports. Its paths count from the repository's root.
import js from '@eslint/js';
import globals from 'globals';

const inBrowser = [
  'examples/playground/**',
  'tests/browser/**',
  'tests/package/**',
  'tests/docs/**',
  'bench/**',
  'tests/support/**',
];
const inNode = [
  'js/cli/**',
  'scripts/**',
  'examples/demo.js',
  'examples/playground/serve.js',
  'tests/**',
  'bench/**',
];

/** What each folder of js/ may import from the others. */
const BASE = ['generated', 'runtime', 'tensor'];
const MAY_IMPORT = {
  runtime: ['generated'],
  tensor: BASE,
  audio: BASE,
  image: BASE,
  interop: BASE,
  math: BASE,
  postprocess: BASE,
  quantize: BASE,
  processors: [...BASE, 'image', 'math', 'postprocess'],
  files: [...BASE, 'quantize'],
  cli: [...BASE, 'files', 'quantize'],
};
const FOLDERS = Object.keys(MAY_IMPORT);

/** Bars the other folders, and the modules that are generated for the features among them. */
function importsOnly(files, allowed) {
  const barred = FOLDERS.filter((folder) => !allowed.includes(folder)).join('|');
  const regex = `^(\\.\\.?/)+((${barred})/|generated/(${barred})\\b)|^dlpack-wasm`;
  const message = 'Imports point one way: see docs/architecture.md.';
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default [
  { ignores: ['build/', 'js/generated/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals['shared-node-browser'] },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-var': 'error',
      'no-control-regex': 'off', // files are known by their binary signatures
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
  {
    files: [...inBrowser, 'js/image/read-pixels.js', 'js/image/decode/**'],
    languageOptions: { globals: globals.browser },
  },
  ...FOLDERS.map((folder) => importsOnly([`js/${folder}/**`], [folder, ...MAY_IMPORT[folder]])),
  importsOnly(['js/index.js'], BASE),
  importsOnly(['js/arguments.js', 'js/errors.js'], ['generated']),
  { files: inNode, languageOptions: { globals: globals.nodeBuiltin } },
];
