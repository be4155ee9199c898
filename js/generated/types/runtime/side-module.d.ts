/**
 * Starts the module on first use. That leaves the exchange area as it is.
 * @template Exports
 * @param {SideModule<Exports>} side The `MODULE` of js/generated/FEATURE-module.js.
 * @returns {Exports}
 */
export function exportsOf<Exports>(side: SideModule<Exports>): Exports;
export type SideModule<Exports> = {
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
    exports?: Exports | undefined;
};
