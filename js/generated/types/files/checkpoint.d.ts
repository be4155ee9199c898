/**
 * The format that a file's name speaks for, if any.
 * @param {string} [name]
 */
export function formatNamed(name?: string): string | undefined;
/**
 * @param {Format[]} formats
 * @param {Reader} reader
 * @returns {Promise<Checkpoint>}
 */
export function readFile(formats: Format[], reader: Reader): Promise<Checkpoint>;
/**
 * @param {Format[]} formats
 * @param {Reader} reader
 * @returns {Promise<Checkpoint>}
 */
export function readFileOrIndex(formats: Format[], reader: Reader): Promise<Checkpoint>;
/**
 * Asks a file's source for its data files now. Otherwise only their first read would, which a skipped
 * tensor never gets.
 * @param {Reader} reader
 * @param {Contents} contents
 */
export function visitDataFiles(reader: Reader, { dataFiles }: Contents): Promise<void>;
/**
 * @param {Format[]} formats Those that it may have.
 * @param {unknown} source
 * @param {Transfer} transfer
 */
export function readCheckpoint(formats: Format[], source: unknown, transfer: Transfer): Promise<Checkpoint>;
export type Checkpoint = Contents & {
    format: FormatName;
    label: string;
    unused?: string[];
};
import type { Format } from './formats/format.js';
import { Reader } from './reader.js';
import type { Contents } from './formats/format.js';
import type { Transfer } from './sources/transfer.js';
import type { FormatName } from './formats/format.js';
