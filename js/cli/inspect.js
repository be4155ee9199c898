/** The `inspect` command. */
import { openTensors } from '../files/index.js';
import { toJson } from './json.js';
import { preview, previewLines } from './preview.js';
import { summarize, summaryLines } from './summary.js';

/**
 * @param {{source: string, name?: string, json?: boolean, headers: Headers}} request
 * @returns {Promise<string[]>} The lines to print.
 */
export async function inspect({ source, name, json, headers }) {
  const file = await openTensors(source, { headers });
  /** @type {<Report>(report: Report, toLines: (report: Report) => string[]) => string[]} */
  const show = (report, toLines) => (json ? toJson(report, 2).split('\n') : toLines(report));
  try {
    return name === undefined
      ? show(summarize(file), summaryLines)
      : show(await preview(file, name), previewLines);
  } finally {
    file.close();
  }
}
