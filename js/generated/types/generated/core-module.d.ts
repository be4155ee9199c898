/** @type {{text: string}} */
export const MODULE: {
    text: string;
};
