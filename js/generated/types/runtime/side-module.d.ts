/**
 * Starts the module on first use.
 * @param {SideModule} side
 */
export function exportsOf(side: SideModule): Record<string, any>;
export type SideModule = {
    text: string;
    /**
     * Of its constants and static variables.
     */
    dataBytes: number;
    /**
     * Of those.
     */
    alignment: number;
    tableSize: number;
    /**
     * Once it has started.
     */
    exports?: WebAssembly.Exports | undefined;
};
