/** Starts a feature's module, which shares the memory, allocator and stack of the core. */
import { compile } from './embedded.js';
import { runtime, startingEngine } from './module.js';
import { requireAllocated } from './status.js';

/**
 * @typedef {object} SideModule
 * @property {string} text
 * @property {number} dataBytes Of its constants and static variables.
 * @property {number} alignment Of those.
 * @property {number} tableSize
 * @property {WebAssembly.Exports} [exports] Once it has started.
 */

/** @param {SideModule} side */
function start(side) {
  const { core, env } = runtime();
  const module = startingEngine(() => compile(side));
  const base = requireAllocated(core.reserve_statics(side.dataBytes, side.alignment));
  /** @type {Record<string, any>} */
  const symbols = {
    ...core,
    ...env,
    __memory_base: base,
    // The table is its own, so no function pointer may cross modules. Index 0 stays NULL.
    __table_base: 1,
    __indirect_function_table: new WebAssembly.Table({
      element: 'anyfunc',
      initial: 1 + side.tableSize,
    }),
  };
  const addresses = WebAssembly.Module.imports(module)
    .filter((item) => item.module === 'GOT.mem')
    .map(({ name }) => [
      name,
      new WebAssembly.Global({ value: 'i32', mutable: true }, symbols[name].value),
    ]);
  const imports = { env: symbols, 'GOT.mem': Object.fromEntries(addresses) };
  /** @type {Record<string, any>} */
  const exports = new WebAssembly.Instance(module, imports).exports;
  exports.__wasm_apply_data_relocs?.();
  exports.__wasm_call_ctors?.();
  return exports;
}

/**
 * Starts the module on first use.
 * @param {SideModule} side
 */
export function exportsOf(side) {
  return (side.exports ??= start(side));
}
