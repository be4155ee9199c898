/**
 * @param {unknown} file
 * @param {unknown} chosen The option `type`.
 */
export function findVideoClass(file: unknown, chosen: unknown): {
    type: string;
    row: import("./classes.js").VideoClass;
    given: import("../config.js").Keys;
};
