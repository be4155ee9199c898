/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {unknown} type The class's name, in place of the file's.
 * @param {boolean} isPil
 */
export function readRecipe(file: unknown, type: unknown, isPil: boolean): {
    moves: import("./plan.js").Move[];
    mayTurn: boolean;
    encoding: import("./encodings.js").Encoding;
    draw: import("./draw.js").Draw;
    outputs: ((batch: import("./outputs.js").Batch) => Record<string, import("../index.js").Tensor>)[];
};
