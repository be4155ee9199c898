export function readFile(path: string | URL): string | URL;
