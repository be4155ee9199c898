// Usage: node call-cycles.js LLVM_NM OBJECT...
// Fails if C files call each other, directly or in a ring, or if one calls into a feature not its own.
import { execFileSync } from 'node:child_process';

const [nm, ...objects] = process.argv.slice(2);
const symbols = Array.from(
  execFileSync(nm, ['--print-file-name', '--extern-only', ...objects], {
    encoding: 'utf8',
  }).matchAll(/(src\/\S+)\.o: +\w* (\w) (\w+)$/gm),
  ([, file, kind, name]) => ({ file: `${file}.c`, isUse: kind === 'U', name }),
);
const homes = new Map(symbols.filter(({ isUse }) => !isUse).map(({ name, file }) => [name, file]));

/** @param {string} file */
function calleesOf(file) {
  const uses = symbols.filter((symbol) => symbol.isUse && symbol.file === file);
  return new Set(uses.flatMap(({ name }) => homes.get(name) ?? []));
}

/** @param {string} file */
const featureOf = (file) => /^src\/(?!core|kernels|support|wasm)(\w+)/.exec(file)?.[1];

const cleared = new Set();

/**
 * @param {string} file
 * @param {string[]} callers
 */
function visit(file, callers) {
  const chain = [...callers, file];
  if (callers.includes(file)) throw new Error(`a ring of calls: ${chain.join(' -> ')}`);
  if (cleared.has(file)) return;
  for (const callee of calleesOf(file)) {
    if (featureOf(callee) && featureOf(callee) !== featureOf(file)) {
      throw new Error(`${file} calls into another feature: ${callee}`);
    }
    visit(callee, chain);
  }
  cleared.add(file);
}

for (const { file } of symbols) visit(file, []);
