/** Spells C's types as js/runtime/ and the type checker know them, for one generated file. */

/** @import { Type } from './debug-info.js' */

/**
 * @typedef {object} Spelling
 * @property {string} code An expression that gives the `Type` of js/runtime/types.js.
 * @property {string} argument The JS type that is written.
 * @property {string} result The JS type that is read.
 */

const RUNTIME = '../../runtime';
const VIEW = `import('${RUNTIME}/view.js').View`;

/**
 * The structs that JS has values of its own for: the constant, its file, and the JS type.
 * @type {Record<string, [string, string, string] | undefined>}
 */
const BUILT_IN = {
  dlw_loan: ['LOAN', 'types', 'Uint8Array'],
  dlw_scalar: ['SCALAR', 'tensor-types', `import('${RUNTIME}/tensor-types.js').Scalar`],
  dlw_tensor: ['TENSOR', 'tensor-types', VIEW],
  dlw_view: ['VIEW', 'tensor-types', VIEW],
  DLDataType: ['DTYPE', 'tensor-types', `import('${RUNTIME}/dtype.js').DType`],
  DLDevice: ['DEVICE', 'tensor-types', `import('${RUNTIME}/device.js').Device`],
};

/** @param {Type} type */
export const isText = (type) => type.name === 'char';

/**
 * What a pointer points to, unless it is only an address to JS.
 * @param {Type} type
 */
export function targetOf(type) {
  const target = type.target?.();
  return target?.kind === 'void' ? undefined : target;
}

/** @param {Type} type */
function scalarName({ encoding = '', nbytes }) {
  if (encoding === 'DW_ATE_boolean') return 'BOOL';
  if (encoding === 'DW_ATE_float') return `FLOAT${8 * nbytes}`;
  return `${/_signed/.test(encoding) ? 'INT' : 'UINT'}${8 * nbytes}`;
}

/**
 * Our own constants lose the words that they all start with: DLW_FILTER_BOX becomes `box`.
 * @param {[string, number][]} values
 */
function enumOf(values) {
  let prefix = /^DLW_(\w+_)?/.exec(values[0][0])?.[0] ?? '';
  while (!values.every(([name]) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]+_$/, '');
  const keyOf = (/** @type {string} */ name) =>
    prefix ? name.slice(prefix.length).toLowerCase() : name;
  return Object.fromEntries(values.map(([name, value]) => [keyOf(name), value]));
}

export class GeneratedFile {
  /** @type {Map<string, Set<string>>} The names that it takes from each path. */
  #imports = new Map();
  /** @type {Map<string, string>} */
  #declarations = new Map();

  /**
   * @param {string} name
   * @param {string} file Of js/runtime/, or a path.
   */
  use(name, file = 'types') {
    const path = file.endsWith('.js') ? file : `${RUNTIME}/${file}.js`;
    this.#imports.set(path, (this.#imports.get(path) ?? new Set()).add(name));
    return name;
  }

  /**
   * A call that bundlers may drop if nothing uses its result.
   * @param {string} name
   * @param {string} args
   * @param {string} [file]
   */
  pure(name, args, file) {
    return `/* @__PURE__ */ ${this.use(name, file)}(${args})`;
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  declare(name, code) {
    if (!this.#declarations.has(name)) this.#declarations.set(name, code);
  }

  /**
   * @param {string} name
   * @param {object} numbers
   */
  declareNumbers(name, numbers) {
    const text = JSON.stringify(numbers, null, 2);
    this.declare(name, `export const ${name} = /** @type {const} */ (${text});`);
  }

  /** @param {Type} type */
  declareEnum({ name, values }) {
    if (name && values) this.declareNumbers(name, enumOf(values));
  }

  /**
   * The JS types of a number or a boolean.
   * @param {Type} type
   */
  describeScalar(type) {
    this.declareEnum(type);
    const name = type.kind === 'pointer' ? 'UINT32' : scalarName(type);
    const result = name === 'BOOL' ? 'boolean' : 'number';
    return { name, argument: name === 'INT64' ? 'number | bigint' : result, result };
  }

  /**
   * @param {Type} type
   * @returns {Spelling}
   */
  spell(type) {
    const [constant, file, value] = BUILT_IN[type.name ?? ''] ?? [];
    if (constant && value) {
      return { code: this.use(constant, file), argument: value, result: value };
    }
    if (type.kind === 'union') throw new Error(`JS cannot pass the union ${type.name ?? ''}`);
    if (type.kind === 'struct') return this.#spellStruct(type);
    if (type.item) return this.#spellArray(type.item, type.nbytes / type.item.nbytes);
    const target = targetOf(type);
    if (target?.isConst) {
      const { code, argument } = this.spell(target);
      const one = target.kind === 'struct' ? `${argument} | ` : '';
      const any = `${one}ArrayLike<${argument}> | undefined`;
      return { code: this.pure('pointer', code), argument: any, result: 'number' };
    }
    const { name, argument, result } = this.describeScalar(type);
    return { code: this.use(name), argument, result };
  }

  /**
   * @param {Type} item
   * @param {number} length
   */
  #spellArray(item, length) {
    if (isText(item)) {
      return { code: this.pure('text', String(length)), argument: 'string', result: 'string' };
    }
    const { code, argument, result } = this.spell(item);
    return {
      code: this.pure('array', `${code}, ${length}`),
      argument: `ArrayLike<${argument}>`,
      result: `Array<${result}>`,
    };
  }

  /** @param {Type} type */
  #spellStruct({ name, nbytes, fields = [] }) {
    const spelt = fields.map((field) => ({ ...field, ...this.spell(field.type) }));
    const layout = spelt.map((field) => `  ${field.name}: [${field.offset}, ${field.code}],\n`);
    const code = this.pure('struct', `${nbytes}, {\n${layout.join('')}}`);
    const argument = `{${spelt.map((field) => `${field.name}?: ${field.argument}`).join(', ')}}`;
    const result = `{${spelt.map((field) => `${field.name}: ${field.result}`).join(', ')}}`;
    if (!name) return { code, argument, result };
    this.declare(name, `/** @typedef {${argument}} ${name} */\nconst ${name}_type = ${code};`);
    return { code: `${name}_type`, argument: name, result };
  }

  toString() {
    const imports = Array.from(
      this.#imports,
      ([path, names]) => `import { ${[...names].sort().join(', ')} } from '${path}';\n`,
    );
    return `${imports.sort().join('')}\n${[...this.#declarations.values()].join('\n\n')}`;
  }
}
