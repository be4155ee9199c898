/**
 * @param {{source: string, name?: string, json?: boolean, headers: Headers}} request
 * @returns {Promise<string[]>} The lines to print.
 */
export function inspect({ source, name, json, headers }: {
    source: string;
    name?: string;
    json?: boolean;
    headers: Headers;
}): Promise<string[]>;
