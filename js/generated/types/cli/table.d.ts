/**
 * @param {string[][]} rows
 * @param {number} firstNumber This column and later ones align to the right.
 * @returns {string[]}
 */
export function tableLines(rows: string[][], firstNumber: number): string[];
/** @param {number} nbytes */
export function formatSize(nbytes: number): string;
/** @param {readonly number[]} shape */
export function formatShape(shape: readonly number[]): string;
