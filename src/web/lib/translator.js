import { bytesOf } from './bytes.js';
import { packDrawValues } from './draw-values.js';
import { SluiceError } from './error.js';
import { translatePipeline } from './pipeline.js';
import { ASSEMBLE, DISASSEMBLE, getTask, Session } from './session.js';
import { settingsOf } from './settings.js';
import { chunksOf, inflated } from './streams.js';

/**
 * @import { DrawValues, Options, PipelineShader, Reflection, Shader, Translation } from '../types/index.js'
 * @import { AsciiReader } from './ascii.js'
 * @import { Settings } from './settings.js'
 * @typedef {object} Job All that it takes to repeat a translation.
 * @property {() => Uint8Array} input
 * @property {Settings} settings
 * @property {Reflection} [reflection]
 * @property {number[]} [linkage]
 */

/** A subclass adds its private fields to `object`, which stays a plain object. */
class PrivateFields {
  /** @param {object} object */
  constructor(object) {
    return object;
  }
}

/**
 * A translation is plain data, so that clones, messages and JSON have all of it. Reflection costs
 * several translations, so the getters wait until they are read. By then the session may have moved
 * on, and the job is run again.
 */
class Result extends PrivateFields {
  #job;
  #recall;

  static #REFLECTION = {
    enumerable: true,
    /** @this {Result} */
    get() {
      return (this.#job.reflection ??= this.#recall(this.#job).reflection());
    },
  };

  static #LINKAGE = {
    enumerable: true,
    /** @this {Result} */
    get() {
      return (this.#job.linkage ??= this.#recall(this.#job).linkage());
    },
  };

  /**
   * @param {string | Uint8Array} code
   * @param {Job} job
   * @param {(job: Job) => Session} recall Gives a session whose last job that was.
   */
  constructor(code, job, recall) {
    super({ code });
    this.#job = job;
    this.#recall = recall;
    Object.defineProperty(this, 'reflection', Result.#REFLECTION);
    Object.defineProperty(this, 'linkage', Result.#LINKAGE);
  }
}

export class Translator {
  #wasm;
  #asciiReader;
  #session;
  /** @type {Job | undefined} The one whose reflection the session holds. */
  #current;

  /**
   * @param {import('./session.js').Exports} wasm
   * @param {AsciiReader} asciiReader
   */
  constructor(wasm, asciiReader) {
    this.#wasm = wasm;
    this.#asciiReader = asciiReader;
    this.#session = this.openSession();
  }

  /** Each stream has its own, and effects share another. */
  openSession() {
    return new Session(this.#wasm, this.#asciiReader);
  }

  get version() {
    return this.#session.textAt(this.#wasm.web_version());
  }

  get profiles() {
    const names = [];
    for (let name; (name = this.#wasm.web_profile(names.length));)
      names.push(this.#session.textAt(name));
    return names;
  }

  /** Only grows, and only as far as the largest job needs. */
  get memoryBytes() {
    return this.#wasm.memory.buffer.byteLength;
  }

  /**
   * @param {number} task
   * @param {Uint8Array} bytes
   * @param {Settings} settings
   */
  #run(task, bytes, settings) {
    this.#current = undefined;
    this.#session.configure(settings);
    this.#session.run(task, bytes);
    return this.#session;
  }

  /** @param {Job} job */
  #recall = (job) => {
    if (this.#current !== job) this.#run(getTask(job.settings), job.input(), job.settings);
    this.#current = job;
    return this.#session;
  };

  /**
   * @param {Shader} shader
   * @param {Options} options
   */
  translate(shader, options = {}) {
    const bytes = bytesOf(shader);
    const settings = settingsOf(options);
    const code = this.#run(getTask(settings), bytes, settings).outputCode(settings);
    this.#current = { input: this.#session.keepInput(bytes), settings };
    const result = new Result(code, this.#current, this.#recall);
    return /** @type {Result & Translation<string | Uint8Array>} */ (result);
  }

  /**
   * @param {Iterable<Shader | PipelineShader>} shaders
   * @param {Options} options
   */
  translatePipeline(shaders, options = {}) {
    this.#current = undefined;
    return translatePipeline(this.#session, shaders, options);
  }

  /**
   * @param {ReadableStream<Shader> | null} stream
   * @param {Options} options
   * @returns {Promise<Translation<string | Uint8Array>>}
   */
  async translateStream(stream, options = {}) {
    if (!stream?.getReader) throw new SluiceError('argument', 'expected a ReadableStream');
    const settings = settingsOf(options);
    const session = this.openSession();
    try {
      session.configure(settings);
      session.begin(getTask(settings));
      const chunks = options.binaryOnly ? chunksOf(stream) : inflated(chunksOf(stream));
      for await (const chunk of chunks) session.feed(chunk);
      session.finish();
      const code = session.outputCode(settings);
      return { code, reflection: session.reflection(), linkage: session.linkage() };
    } finally {
      session.close();
    }
  }

  /**
   * @param {Shader} text
   * @param {Options} options
   */
  assemble(text, options = {}) {
    return this.#run(ASSEMBLE, bytesOf(text), settingsOf(options)).output().slice();
  }

  /**
   * @param {Shader} shader
   * @param {Options} options
   */
  disassemble(shader, options = {}) {
    return this.#run(DISASSEMBLE, bytesOf(shader), settingsOf(options)).outputText();
  }

  /** @param {DrawValues} values */
  stateRegisters(values) {
    return this.#session.stateRegisters(packDrawValues(values));
  }
}
