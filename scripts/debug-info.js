/** Reads C's types and exports from the debug information in LLVM's textual IR. */

/**
 * @typedef {object} Type
 * @property {'void' | 'scalar' | 'enum' | 'pointer' | 'array' | 'struct' | 'union'} kind
 * @property {number} nbytes
 * @property {string} [name] The outermost typedef's, or a scalar's own.
 * @property {boolean} [isConst]
 * @property {string} [encoding] Of a scalar or an enum, such as `DW_ATE_signed`.
 * @property {[string, number][]} [values] Of an enum.
 * @property {() => Type} [target] Of a pointer. A function is `void`.
 * @property {Type} [item] Of an array, whose dimensions are merged.
 * @property {{name: string, offset: number, type: Type}[]} [fields] Of a struct or a union.
 */
/** @typedef {{name: string, result: Type, parameters: {name: string, type: Type}[]}} Export */

export class DebugInfo {
  /** @type {Map<string | undefined, string>} The text of each `!12` and `#3`. */
  #lines = new Map();
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    for (const [, id, line] of text.matchAll(/^(?:attributes )?([!#]\d+) = (.*)/gm)) {
      this.#lines.set(id, line);
    }
  }

  /**
   * @param {string} id
   * @returns {Record<string, string>}
   */
  #node(id) {
    const pairs = (this.#lines.get(id) ?? '').matchAll(/(\w+): "?([^,")]*)/g);
    return Object.fromEntries(Array.from(pairs, ([, key, value]) => [key, value]));
  }

  /**
   * @param {string} id
   * @returns {string[]}
   */
  #list(id) {
    return this.#lines.get(id)?.match(/!\d+|null/g) ?? [];
  }

  /** @param {string} kind Such as `DIEnumerator`. */
  nodes(kind) {
    return [...this.#lines]
      .filter(([, line]) => line.includes(`!${kind}(`))
      .map(([id]) => this.#node(String(id)));
  }

  /**
   * @param {string} id
   * @returns {Type}
   */
  type(id) {
    const { tag, name, size, encoding, baseType, elements } = this.#node(id);
    const nbytes = Number(size) / 8;
    const members = this.#list(elements).map((member) => this.#node(member));
    if (encoding) return { kind: 'scalar', nbytes, name, encoding };
    if (tag === 'DW_TAG_pointer_type') {
      return { kind: 'pointer', nbytes, target: () => this.type(baseType) };
    }
    if (tag === 'DW_TAG_enumeration_type') {
      const values = members.map(({ name, value }) => [name, Number(value)]);
      return { ...this.type(baseType), kind: 'enum', values: /** @type {any} */ (values) };
    }
    if (tag === 'DW_TAG_array_type') {
      const item = this.type(baseType);
      return { kind: 'array', nbytes, item: item.item ?? item };
    }
    if (tag === 'DW_TAG_structure_type' || tag === 'DW_TAG_union_type') {
      return {
        kind: tag === 'DW_TAG_union_type' ? 'union' : 'struct',
        nbytes,
        fields: members.flatMap((member) => this.#fields(member)),
      };
    }
    if (tag === 'DW_TAG_typedef') return { ...this.type(baseType), name };
    if (tag === 'DW_TAG_const_type') return { ...this.type(baseType), isConst: true };
    return tag ? this.type(baseType) : { kind: 'void', nbytes: 0 }; // another qualifier
  }

  /** @param {Record<string, string>} member One with no name stands for its own members. */
  #fields({ name, offset = '0', baseType }) {
    const type = this.type(baseType);
    const fields = name ? [{ name, offset: 0, type }] : (type.fields ?? []);
    return fields.map((field) => ({ ...field, offset: field.offset + Number(offset) / 8 }));
  }

  /** @returns {Export[]} */
  exports() {
    const variables = this.nodes('DILocalVariable');
    return [...this.#text.matchAll(/^define .* (#\d+) !dbg (!\d+)/gm)].flatMap(
      ([, attributes, id]) => {
        const name = /"wasm-export-name"="(\w+)"/.exec(this.#lines.get(attributes) ?? '')?.[1];
        if (!name) return [];
        const [result] = this.#list(this.#node(this.#node(id).type).types);
        const parameters = variables
          .filter(({ scope, arg }) => scope === id && arg)
          .map((variable) => ({ name: variable.name, type: this.type(variable.type) }));
        return [{ name, result: this.type(result), parameters }];
      },
    );
  }
}
