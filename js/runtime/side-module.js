/** Starts a feature's module, which shares the memory, allocator and stack of the core. */
import { dlw_status } from '../generated/core.js';
import { compile } from './embedded.js';
import { check } from './exchange.js';
import { runtime, startingEngine } from './module.js';

/**
 * @template Exports
 * @typedef {object} SideModule
 * @property {string} text
 * @property {number} dataBytes Of its constants and static variables.
 * @property {number} alignment Of those.
 * @property {number} tableSize
 * @property {Exports} [exports] Once it has started.
 */

/**
 * @template Exports
 * @param {SideModule<Exports>} side
 */
function start(side) {
  const { core, env } = runtime();
  const module = startingEngine(() => compile(side));
  const base = core.reserve_statics(side.dataBytes, side.alignment);
  if (base === 0) check(dlw_status.no_memory);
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
  return /** @type {Exports} */ (exports);
}

/**
 * Starts the module on first use. That leaves the exchange area as it is.
 * @template Exports
 * @param {SideModule<Exports>} side The `MODULE` of js/generated/FEATURE-module.js.
 * @returns {Exports}
 */
export function exportsOf(side) {
  return (side.exports ??= start(side));
}
