// Usage: node side-imports.js SIDE_MODULE.wasm...
// Prints the linker options that make the core export what the loader and these modules need.
import { readFileSync } from 'node:fs';

/** js/runtime/side-module.js gives these itself. */
const FROM_LOADER =
  /^(memory|__memory_base|__table_base|__indirect_function_table|read_loan|write_loan|spell_real)$/;
/** The core has no libc, which everyone who imports it would carry. */
const FROM_CORE = /^(dlw_\w+|malloc|free|__stack_pointer|__multi3)$/;

const names = new Set(['__wasm_call_ctors', '__stack_pointer', 'malloc']);
for (const path of process.argv.slice(2)) {
  for (const { module, name } of WebAssembly.Module.imports(
    new WebAssembly.Module(readFileSync(path)),
  )) {
    if (module === 'GOT.func') {
      throw new Error(`${path} takes the address of ${name}, but modules share no function table`);
    }
    if (FROM_CORE.test(name)) names.add(name);
    else if (!FROM_LOADER.test(name)) {
      throw new Error(`${path} needs ${name}, which the core lacks`);
    }
  }
}
for (const name of [...names].sort()) console.log(`--export=${name}`);
