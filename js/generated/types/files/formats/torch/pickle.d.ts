/**
 * Reads one pickle of protocol 1 to 5. Its values may be shared, and may contain themselves.
 * @param {Scanner} scanner
 * @param {LoadId} [loadId]
 */
export function readPickle(scanner: Scanner, loadId?: LoadId): Promise<{
    value: unknown;
    instructions: number;
    characters: number;
}>;
export type Opcodes = Record<number, ((machine: Machine, scanner: Scanner) => unknown) | undefined>;
export type Pickle = Awaited<ReturnType<typeof readPickle>>;
import type { Scanner } from '../scanner.js';
import type { LoadId } from './machine.js';
import { Machine } from './machine.js';
