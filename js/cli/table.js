/** Columns for a terminal. */
import { escapeControls } from '../errors.js';

/** A longer cell pushes its own row, and leaves the others narrow. */
const MAX_WIDTH = 72;

/**
 * @param {string[][]} rows
 * @param {number} firstNumber This column and later ones align to the right.
 * @returns {string[]}
 */
export function tableLines(rows, firstNumber) {
  const cells = rows.map((row) => row.map(escapeControls));
  /** @type {number[]} */
  const widths = [];
  for (const row of cells) {
    row.forEach(
      (cell, i) => (widths[i] = Math.max(widths[i] ?? 0, Math.min(cell.length, MAX_WIDTH))),
    );
  }
  return cells.map((row) =>
    row
      .map((cell, i) => (i < firstNumber ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
      .join('  ')
      .trimEnd(),
  );
}
