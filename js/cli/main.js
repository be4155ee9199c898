#!/usr/bin/env node
/** The `dlpack-wasm` command. */
import { parseArgs } from 'node:util';
import { escapeControls } from '../errors.js';
import { isUrl, quoteLocation } from '../files/sources/location.js';
import { convert, toFloatDType } from './convert.js';
import { headersFor } from './headers.js';
import { inspect } from './inspect.js';

const HELP = `Usage: dlpack-wasm inspect <path or URL> [tensor name] [--json]
       dlpack-wasm convert <path or URL> <out.safetensors> [--dtype NAME] [--force]

Both read safetensors, .npy, .npz, GGUF, PyTorch and ONNX files, and shard indexes.

inspect lists a file's tensors, from its metadata alone. Given a tensor's name, it shows its first
values, and reads only those. A tensor that is alone in its file is named "array".

convert writes a file's tensors as safetensors, a little at a time.

Options:
  --json                  inspect: print JSON
  --dtype NAME            convert: cast float tensors, such as to bf16
  --force                 convert: overwrite the output
  --header 'Name: value'  send an HTTP header; give it again for more
  -h, --help              print this help

HF_TOKEN, if it is set, is sent to huggingface.co alone. Put -- before a name that starts with a dash.
The exit status is 1 for a failure, and 2 for wrong usage.`;

const OPTIONS = /** @type {const} */ ({
  json: { type: 'boolean' },
  dtype: { type: 'string' },
  force: { type: 'boolean' },
  header: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
});

/** @type {Record<string, string | undefined>} The options that belong to one command. */
const COMMAND_OF = { json: 'inspect', dtype: 'convert', force: 'convert' };

/** @param {string} line */
function warn(line) {
  process.stderr.write(`dlpack-wasm: ${escapeControls(line)}\n`);
}

/**
 * @param {string[]} args
 * @returns {() => Promise<string[]>} What they ask for. It gives the lines to print.
 */
function readArguments(args) {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) return async () => HELP.split('\n');
  const [command, source, second, extra] = positionals;
  if (command === undefined) throw new Error('no command');
  if (command !== 'inspect' && command !== 'convert') {
    throw new Error(`unknown command ${quoteLocation(command)}`);
  }
  if (source === undefined) throw new Error(`${command} needs a path or a URL`);
  if (extra !== undefined) throw new Error(`unexpected argument ${quoteLocation(extra)}`);
  const stray = Object.keys(values).find((option) => (COMMAND_OF[option] ?? command) !== command);
  if (stray) throw new Error(`${command} has no option --${stray}`);
  const headers = headersFor(source, values.header ?? [], process.env.HF_TOKEN);
  if (command === 'inspect') {
    return () => inspect({ source, name: second, json: values.json, headers });
  }
  if (!second || /^(-$|file:)/i.test(second) || isUrl(second)) {
    throw new Error('convert needs a path to write');
  }
  const dtype = values.dtype === undefined ? undefined : toFloatDType(values.dtype);
  return () => convert({ source, output: second, dtype, force: values.force, headers, warn });
}

/**
 * @param {unknown} error
 * @param {number} status
 */
function fail(error, status) {
  warn(`${Object(error).message ?? error}${status === 2 ? ' (see dlpack-wasm --help)' : ''}`);
  process.exitCode = status;
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => error.code === 'EPIPE' || fail(error, 1));
process.stderr.on('error', () => {}); // there is nowhere left to tell of it, and the work can go on

let status = 2;
try {
  const run = readArguments(process.argv.slice(2));
  status = 1;
  // The escapes are JSON's too, so JSON keeps its meaning.
  process.stdout.write(`${(await run()).map(escapeControls).join('\n')}\n`);
} catch (error) {
  fail(error, status);
}
