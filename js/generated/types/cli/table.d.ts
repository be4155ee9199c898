/**
 * @param {string[][]} rows
 * @param {number} firstNumber This column and later ones align to the right.
 * @returns {string[]}
 */
export function tableLines(rows: string[][], firstNumber: number): string[];
