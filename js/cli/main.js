#!/usr/bin/env node
/** The `dlpack-wasm` command. */
import { parseArgs } from 'node:util';
import { escapeControls, quote } from '../errors.js';
import { openTensors } from '../files/index.js';
import { preview, previewLines } from './preview.js';
import { summarize, summaryLines } from './summary.js';

const HELP = `Usage: dlpack-wasm inspect <path or URL> [tensor name] [--json]

Lists the tensors of a .safetensors, .safetensors.index.json or .npy file, from its header alone.
Given a tensor's name, shows its first values, and reads only those. In a .npy, the name is "array".

Options:
  --json      print JSON
  -h, --help  print this help

Put -- before a name that starts with a dash. The exit status is 1 for a failure, and 2 for wrong usage.`;

/**
 * @param {string[]} args
 * @returns {{json?: boolean, source: string, name?: string} | undefined} Nothing asks for help.
 */
function readArguments(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return undefined;
  const [command, source, name, extra] = positionals;
  if (command !== 'inspect') {
    throw new Error(command === undefined ? 'no command' : `unknown command ${quote(command)}`);
  }
  if (source === undefined) throw new Error('inspect needs a path or a URL');
  if (extra !== undefined) throw new Error(`unexpected argument ${quote(extra)}`);
  return { json: values.json, source, name };
}

/**
 * @param {NonNullable<ReturnType<typeof readArguments>>} request
 * @returns {Promise<string[]>}
 */
async function inspect({ json, source, name }) {
  const file = await openTensors(source);
  /** @type {<Report>(report: Report, toLines: (report: Report) => string[]) => string[]} */
  const show = (report, toLines) =>
    json ? JSON.stringify(report, null, 2).split('\n') : toLines(report);
  try {
    return name === undefined
      ? show(summarize(file), summaryLines)
      : show(await preview(file, name), previewLines);
  } finally {
    file.close();
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 */
function fail(error, status) {
  const hint = status === 2 ? ' (see dlpack-wasm --help)' : '';
  process.stderr.write(
    `dlpack-wasm: ${escapeControls(String(Object(error).message ?? error))}${hint}\n`,
  );
  process.exitCode = status;
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => error.code === 'EPIPE' || fail(error, 1));

let status = 2;
try {
  const request = readArguments(process.argv.slice(2));
  status = 1;
  // The escapes are JSON's too, so JSON keeps its meaning.
  process.stdout.write(
    `${request ? (await inspect(request)).map(escapeControls).join('\n') : HELP}\n`,
  );
} catch (error) {
  fail(error, status);
}
