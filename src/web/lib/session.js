// One translator in WebAssembly memory. binding.h is the other side.
import { SluiceError } from './error.js';
import { keepBytes } from './kept-bytes.js';

/**
 * @import { ErrorCode, Reflection } from '../types/index.js'
 * @import { Settings } from './settings.js'
 * @typedef {{memory: WebAssembly.Memory} &
 *   Record<`web_${string}`, (...numbers: number[]) => number>} Exports
 */

const TRANSLATE = 0;
const VALIDATE = 1;
export const ASSEMBLE = 2;
export const DISASSEMBLE = 3;

export const SCRATCH_BYTES = 64 << 10;

/** The words of struct result. */
const [DATA, SIZE, STATUS_NAME, OFFSET, LINE, COLUMN, SCRATCH] = [0, 1, 2, 3, 4, 5, 6];

const BLAMELESS_INPUT = ['argument', 'profile', 'memory'];

const QUESTION_MARK = 63;

const BINARY_PROFILES = new Set(['spirv', 'glspirv', 'tgsi-tokens', 'bytecode', 'passthrough']);

/** @param {Settings} settings */
export function getTask({ profile }) {
  return profile === null ? VALIDATE : TRANSLATE;
}

export class Session {
  #bytes = new Uint8Array();
  #result = new Uint32Array();
  #scratchDoubles = new Float64Array();
  #scratchWords = new Int32Array();
  #asciiReader;
  #readText;
  /** @type {Settings | undefined} Those in use, if the C holds just their flags. */
  #parsed;

  /**
   * @param {Exports} wasm
   * @param {import('./ascii.js').AsciiReader} asciiReader
   */
  constructor(wasm, asciiReader) {
    this.wasm = wasm;
    this.#asciiReader = asciiReader;
    this.#readText = asciiReader(wasm.memory.buffer);
    this.handle = wasm.web_open() >>> 0;
    if (!this.handle) throw new SluiceError('memory', 'out of memory');
  }

  close() {
    this.wasm.web_close(this.handle);
  }

  /** Growing the memory empties every view of it. */
  #refreshViews() {
    if (this.#result.length > 0) return;
    const { buffer } = this.wasm.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#readText = this.#asciiReader(buffer);
    this.#result = new Uint32Array(buffer, this.handle, SCRATCH + 1);
    this.#scratchDoubles = new Float64Array(buffer, this.#result[SCRATCH]);
    this.#scratchWords = new Int32Array(buffer, this.#result[SCRATCH]);
  }

  /** @param {Uint8Array} bytes At most SCRATCH_BYTES. */
  write(bytes) {
    this.#refreshViews();
    this.#bytes.set(bytes, this.#result[SCRATCH]);
  }

  /**
   * A character is a byte, as in the names that the JSON gives.
   * @param {string} text One that is cut short is too long to be valid.
   */
  writeText(text) {
    this.#refreshViews();
    let at = this.#result[SCRATCH];
    for (const character of text.slice(0, SCRATCH_BYTES - 1)) {
      const code = character.charCodeAt(0);
      this.#bytes[at++] = code > 0 && code < 256 ? code : QUESTION_MARK;
    }
    this.#bytes[at] = 0;
  }

  /** The last call's data, which the next call overwrites. */
  output() {
    this.#refreshViews();
    const start = this.#result[DATA];
    return this.#bytes.subarray(start, start + this.#result[SIZE]);
  }

  outputText() {
    this.#refreshViews();
    return this.#readText(this.#result[DATA], this.#result[DATA] + this.#result[SIZE]);
  }

  /**
   * A copy of the last call's data, as the profile's kind of code.
   * @param {Settings} settings
   */
  outputCode({ profile }) {
    return BINARY_PROFILES.has(profile ?? '') ? this.output().slice() : this.outputText();
  }

  /** @param {number} address Of a string that ends with NUL. */
  textAt(address) {
    this.#refreshViews();
    let text = '';
    while (this.#bytes[address]) text += String.fromCharCode(this.#bytes[address++]);
    return text;
  }

  /** For a call whose result does not say. */
  get hasFailed() {
    this.#refreshViews();
    return this.#result[STATUS_NAME] !== 0;
  }

  /** @param {number | boolean} succeeded */
  check(succeeded) {
    if (!succeeded) throw this.getError();
  }

  /** The failure of the last call. */
  getError() {
    const reason = this.outputText();
    const { [OFFSET]: offset, [LINE]: line, [COLUMN]: column } = this.#result;
    const code = /** @type {ErrorCode} */ (this.textAt(this.#result[STATUS_NAME]));
    const place = BLAMELESS_INPUT.includes(code) ? undefined : { offset, line, column };
    const hint = code === 'profile' ? "; 'sluice/full' has every profile" : '';
    return new SluiceError(code, reason + hint, place);
  }

  /** @param {Settings} settings */
  #hasParsed({ profile, flags }) {
    const last = this.#parsed;
    if (last?.profile !== profile || last.flags.length !== flags.length) return false;
    return flags.every((flag, place) => flag === last.flags[place]);
  }

  /** @param {Settings} settings */
  #parse({ profile, flags }) {
    this.writeText(String(profile));
    this.wasm.web_reset_settings(this.handle);
    for (const flag of flags) {
      this.writeText(flag);
      if (!this.wasm.web_add_setting(this.handle))
        throw new SluiceError('argument', `unknown option or bad value: ${JSON.stringify(flag)}`);
    }
  }

  /** @param {Uint8Array} [linkage] */
  #use(linkage) {
    if (linkage) this.write(linkage);
    this.check(this.wasm.web_use_settings(this.handle, linkage ? 1 : 0));
  }

  /** @param {Settings} settings */
  configure(settings) {
    const { linkage, hull } = settings;
    const hasParsed = this.#hasParsed(settings);
    if (hasParsed && !linkage && !hull && !this.#parsed?.linkage) return;
    this.#parsed = undefined;
    if (!hasParsed) this.#parse(settings);
    this.#use(linkage);
    if (!hull) {
      this.#parsed = settings;
      return;
    }
    this.run(VALIDATE, hull);
    this.check(this.wasm.web_link_hull(this.handle));
    this.#use(linkage);
  }

  /**
   * @param {number} task
   * @param {number} size Of the input, if it is known.
   */
  begin(task, size = 0) {
    this.check(this.wasm.web_begin(this.handle, task, size));
  }

  /** @param {Uint8Array} bytes */
  feed(bytes) {
    for (let at = 0; at < bytes.length; at += SCRATCH_BYTES) {
      const piece = bytes.length > SCRATCH_BYTES ? bytes.subarray(at, at + SCRATCH_BYTES) : bytes;
      this.write(piece);
      this.check(this.wasm.web_feed(this.handle, piece.length));
    }
  }

  finish() {
    this.check(this.wasm.web_finish(this.handle));
  }

  /**
   * @param {number} task
   * @param {Uint8Array} bytes
   */
  run(task, bytes) {
    this.begin(task, bytes.length);
    this.feed(bytes);
    this.finish();
  }

  /**
   * Gives a function that gives the same bytes, whatever becomes of these.
   * @param {Uint8Array} bytes What was last run, and so is in the scratch if it fits.
   */
  keepInput(bytes) {
    this.#refreshViews();
    if (bytes.length <= SCRATCH_BYTES)
      return keepBytes(this.#scratchDoubles, this.#scratchWords, bytes.length);
    const copy = new Uint8Array(bytes);
    return () => copy;
  }

  /** @returns {Reflection} */
  reflection() {
    this.check(this.wasm.web_reflection(this.handle));
    return JSON.parse(this.outputText());
  }

  /** @returns {number[]} The words of a sluice_state, without the zeros at its end. */
  linkage() {
    this.wasm.web_linkage(this.handle);
    const words = new Uint32Array(this.output().slice().buffer);
    return Array.from(words.subarray(0, words.findLastIndex(Boolean) + 1));
  }

  /** @param {Uint8Array} drawValues */
  stateRegisters(drawValues) {
    this.write(drawValues);
    this.wasm.web_state_registers(this.handle);
    return new Float32Array(this.output().slice().buffer);
  }
}
