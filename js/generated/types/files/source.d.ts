/**
 * @param {unknown} source
 * @returns {Promise<Source>}
 */
export function toSource(source: unknown): Promise<Source>;
export type FileSource = Blob | ArrayBufferLike | ArrayBufferView | URL | string;
/**
 * One call's way to stop and to fetch.
 */
export type Task = {
    signal: AbortSignal;
    fetch?: typeof fetch | undefined;
};
export type Source = {
    /**
     * For messages.
     */
    label: string;
    /**
     * A server may not tell.
     */
    size: number | undefined;
    /**
     *   Gives `sink` the bytes in order, and fewer only if the file ends. A chunk is valid during the call.
     */
    read: (start: number, end: number, sink: (chunk: Uint8Array) => void, task: Task) => Promise<void>;
    /**
     * Reading late bytes means reading all before them.
     */
    ignoresRanges?: boolean | undefined;
    /**
     * The file's name, if there are files beside it.
     */
    name?: string | undefined;
    sibling?: ((name: string) => Source | Promise<Source>) | undefined;
};
