// The WebAssembly module's memory and exports, as src/browser/wasm/module.h has them.

/** @typedef {{record?: string | BufferSource} & Record<string, unknown>} Fields */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOT_SUPPORTED = 52; // WASI's ENOSYS.

/** @param {string | BufferSource} data */
function bytesOf(data) {
  if (typeof data === 'string') {
    return encoder.encode(data);
  }
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}

/**
 * A zero would end a value early, so it goes as another control character.
 * @param {Record<string, unknown>} fields
 */
function packed(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const texts = given.flat().map((text) => String(text).replaceAll('\0', '\x01'));
  return `${texts.join('\0')}\0\0`;
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {() => number} standIn For each of its imports.
 */
const standIns = (compiled, standIn) =>
  Object.fromEntries(WebAssembly.Module.imports(compiled).map(({ name }) => [name, standIn]));

/** The call needs a function that only the whole module has. */
export class LeftOut extends Error {}

export class Module {
  /** @type {any} */
  #exports;

  /** Whichever module made the memory. @type {any} */
  #memoryOwner;

  /**
   * @param {BufferSource} code
   * @param {BufferSource} kernel The network's layers. It also makes the memory that both use.
   */
  static async load(code, kernel) {
    const module = new Module();
    module.#memoryOwner = (await WebAssembly.instantiate(kernel)).instance.exports;
    await module.#start(await WebAssembly.compile(code), module.#memoryOwner);
    return module;
  }

  /**
   * The small module that cmake/wasm.cmake describes. Once it has thrown LeftOut, it is spoilt.
   * @param {BufferSource} code
   */
  static async loadFirst(code) {
    const module = new Module();
    const compiled = await WebAssembly.compile(code);
    const leftOut = standIns(compiled, () => {
      throw new LeftOut();
    });
    await module.#start(compiled, leftOut);
    return module;
  }

  /**
   * @param {WebAssembly.Module} compiled
   * @param {WebAssembly.ModuleImports} env
   */
  async #start(compiled, env) {
    // The C library refers to files, which nothing here opens.
    const unused = standIns(compiled, () => NOT_SUPPORTED);
    const system = { ...unused, random_get: this.#fillRandomly.bind(this) };
    const imports = { env, wasi_snapshot_preview1: system };
    this.#exports = (await WebAssembly.instantiate(compiled, imports)).exports;
    this.#memoryOwner ??= this.#exports;
    this.#exports._initialize();
  }

  /** @param {BufferSource} weights */
  takeWeights(weights) {
    if (!this.#lend(weights, this.#exports.module_take_weights)) {
      throw new Error('The weights are damaged.');
    }
  }

  /**
   * @param {string} call
   * @param {Fields} fields
   */
  ask(call, { record = '', ...fields }) {
    const answer = this.#lend(packed({ call, ...fields }), (address) =>
      this.#lend(record, (bytes, size) => this.#exports.module_ask(address, bytes, size)),
    );
    return this.#take(answer);
  }

  /** @param {number} job */
  stepReview(job) {
    return this.#take(this.#exports.module_review_step(job));
  }

  /** @param {number} job */
  freeReview(job) {
    this.#exports.module_review_free(job);
  }

  // Made anew each time, because the memory moves when it grows.
  get #memory() {
    return new Uint8Array(this.#memoryOwner.memory.buffer);
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #fillRandomly(address, size) {
    crypto.getRandomValues(this.#memory.subarray(address, address + size));
    return 0;
  }

  /**
   * @param {string | BufferSource} data
   * @param {(address: number, size: number) => number} use
   */
  #lend(data, use) {
    const bytes = bytesOf(data);
    const address = allocated(this.#exports.malloc(bytes.length + 1));
    try {
      this.#memory.set(bytes, address);
      return use(address, bytes.length);
    } finally {
      this.#exports.free(address);
    }
  }

  /** @param {number} address Of an answer. */
  #take(address) {
    const rest = this.#memory.subarray(allocated(address));
    const text = decoder.decode(rest.subarray(0, rest.indexOf(0)));
    this.#exports.free(address);
    return JSON.parse(text);
  }
}

/** @param {number} address */
function allocated(address) {
  if (address === 0) {
    throw new Error('The module is out of memory.');
  }
  return address;
}
