/**
 * It draws nothing unless `output` is a terminal.
 * @param {NodeJS.WriteStream} output
 * @param {number} total In bytes.
 */
export function progressBar(output: NodeJS.WriteStream, total: number): {
    /** @param {number} nbytes */
    advance(nbytes: number): void;
    erase(): void;
};
