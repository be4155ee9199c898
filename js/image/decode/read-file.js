/** Node reads a file for sharp, whose own cache would give the old pixels of a rewritten WebP. */
export { readFile } from 'node:fs/promises';
