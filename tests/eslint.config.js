// It lives here, beside the packages that it imports. Its paths count from the repository's root.
import js from '@eslint/js';
import globals from 'globals';

const inBrowser = [
  'examples/playground/**',
  'tests/browser/**',
  'tests/package/**',
  'tests/docs/**',
  'bench/run.js',
];
const inNode = [
  'js/cli/**',
  'scripts/**',
  'examples/demo.js',
  'examples/playground/serve.js',
  'tests/**',
  'bench/**',
];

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
    files: [...inBrowser, 'js/image/read-pixels.js'],
    languageOptions: { globals: globals.browser },
  },
  { files: inNode, languageOptions: { globals: globals.nodeBuiltin } },
];
