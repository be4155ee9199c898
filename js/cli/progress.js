/** A progress bar on one line of a terminal. */
import { formatSize } from '../tensor/format.js';

const MOST_CELLS = 30;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/**
 * It draws nothing unless `output` is a terminal.
 * @param {NodeJS.WriteStream} output
 * @param {number} total In bytes.
 */
export function progressBar(output, total) {
  let done = 0;
  let drawnAt = -Infinity;
  return {
    /** @param {number} nbytes */
    advance(nbytes) {
      done += nbytes;
      if (!output.isTTY || (performance.now() - drawnAt < REDRAW_MS && done < total)) return;
      drawnAt = performance.now();
      const share = total === 0 ? 1 : done / total;
      const figures = `${Math.floor(100 * share)}%  ${formatSize(done)} of ${formatSize(total)}`;
      // A line that wrapped could not be erased.
      const room = (output.columns || 80) - 1;
      const cells = Math.max(Math.min(MOST_CELLS, room - figures.length - 3), 0);
      const bar = '#'.repeat(Math.floor(cells * share)).padEnd(cells, '-');
      output.write(ERASE_LINE + `[${bar}] ${figures}`.slice(0, room));
    },
    erase() {
      if (output.isTTY) output.write(ERASE_LINE);
    },
  };
}
