// An open effect. binding_effect.c is the other side.
import { bytesOf } from './bytes.js';
import { SluiceError } from './error.js';
import { SCRATCH_BYTES } from './session.js';
import { settingsOf } from './settings.js';
import { contentsOf, DEFAULT_INPUT_BYTES } from './streams.js';

/**
 * @import * as types from '../types/effect.js'
 * @import { Session } from './session.js'
 */

const [UNITS, SAMPLING_STATES] = [20, 14];

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((close) => close());

/**
 * @param {{name: string}[]} list
 * @param {string | number} choice
 */
function placeIn(list, choice) {
  const place = list.findIndex(({ name }, index) => choice === name || choice === index);
  if (place < 0) throw new SluiceError('argument', 'the effect has no such technique or pass');
  return place;
}

/** Reads the result of web_effect_apply() from its start. */
class DrawReader {
  #session;
  #words;
  #at = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#words = new Uint32Array(session.output().slice().buffer);
  }

  /** @param {number} count */
  #take(count) {
    return this.#words.subarray(this.#at, (this.#at += count));
  }

  #takeArray() {
    const [address, count] = this.#take(2);
    return this.#session.wasm.memory.buffer.slice(address, address + 4 * count);
  }

  /** @param {types.EffectShader[]} shaders */
  stage(shaders) {
    const [isSet, shader] = this.#take(2);
    return {
      shader: isSet ? (shaders[shader - 1] ?? null) : undefined,
      float: new Float32Array(this.#takeArray()),
      int: new Int32Array(this.#takeArray()),
      bool: new Int32Array(this.#takeArray()),
    };
  }

  /** @param {Map<number, unknown>} textures */
  unit(textures) {
    const [assigned, sampler, parameter, texture] = this.#take(4);
    const words = this.#take(SAMPLING_STATES);
    if (!assigned && !sampler) return undefined;
    const nameAt = (/** @type {number} */ address) =>
      address ? this.#session.textAt(address) : null;
    return {
      sampler: nameAt(sampler),
      textureName: assigned & 1 ? nameAt(parameter) : undefined,
      texture: textures.get(texture),
      states: Object.fromEntries([...words.entries()].filter(([i]) => i && (assigned >> i) & 1)),
    };
  }

  /** @param {types.EffectState} state */
  state(state) {
    const [word, isFloat] = this.#take(2);
    return {
      ...state,
      word,
      value: [...new (isFloat ? Float32Array : Int32Array)(this.#takeArray())],
    };
  }
}

/** @implements {types.Effect} */
class Effect {
  #session;
  #handle;
  /** @type {Map<number, unknown>} By their parameters' addresses. */
  #textures = new Map();

  /**
   * @param {Session} session
   * @param {number} handle
   * @param {Uint8Array} bytes
   */
  constructor(session, handle, bytes) {
    /** @type {Pick<types.Effect, 'parameters' | 'techniques' | 'shaders'>} */
    const { parameters, techniques, shaders } = JSON.parse(session.outputText());
    this.#session = session;
    this.#handle = handle;
    this.parameters = parameters;
    this.techniques = techniques;
    this.shaders = shaders.map((shader, index) => {
      return { ...shader, index, code: bytes.subarray(shader.offset, shader.offset + shader.size) };
    });
    forgotten.register(this, session.wasm.web_effect_close.bind(null, handle), this);
  }

  close() {
    if (forgotten.unregister(this)) this.#session.wasm.web_effect_close(this.#handle);
    this.#handle = 0;
  }

  /**
   * @param {string} name
   * @param {...number} values
   */
  #call(name, ...values) {
    if (!this.#handle) throw new SluiceError('argument', 'the effect is closed');
    return this.#session.wasm[`web_effect_${name}`](this.#session.handle, this.#handle, ...values);
  }

  /** @param {string} path */
  #find(path) {
    this.#session.writeText(path);
    const parameter = this.#call('find') >>> 0;
    return /[\0\u0100-\uffff]/.test(path) ? 0 : parameter; // No name has these.
  }

  /** @type {types.Effect['set']} */
  set(path, values) {
    const numbers = Float64Array.from(typeof values === 'object' ? values : [values], Number);
    const parameter = this.#find(path);
    if (numbers.byteLength > SCRATCH_BYTES)
      throw new SluiceError('argument', 'at most 8,192 values can be set at once');
    this.#session.write(bytesOf(numbers));
    this.#session.check(this.#call('set', parameter, numbers.length));
  }

  /** @type {types.Effect['setTexture']} */
  setTexture(path, texture) {
    const parameter = this.#find(path);
    this.#session.check(this.#call('set_texture', parameter, parameter));
    this.#textures.set(parameter, texture);
  }

  /** @type {types.Effect['apply']} */
  apply(technique = 0, pass = 0) {
    const techniquePlace = placeIn(this.techniques, technique);
    const { passes } = this.techniques[techniquePlace];
    const passPlace = placeIn(passes, pass);
    this.#session.check(this.#call('apply', techniquePlace, passPlace));
    const reader = new DrawReader(this.#session);
    return {
      vertex: reader.stage(this.shaders),
      pixel: reader.stage(this.shaders),
      units: Array.from({ length: UNITS }, () => reader.unit(this.#textures)),
      states: passes[passPlace].states.map((state) => reader.state(state)),
    };
  }
}

/**
 * @param {() => Promise<import('./translator.js').Translator>} load
 * @returns {typeof types.openEffect}
 */
export function openerFor(load) {
  /** @type {Session | undefined} All effects pass their arguments through one. */
  let session;
  return async (file, { limits } = {}) => {
    const copy = new Blob([new Uint8Array(bytesOf(file))]);
    const bytes = await contentsOf(copy, limits?.inputBytes ?? DEFAULT_INPUT_BYTES);
    const translator = await load();
    session ??= translator.openSession();
    session.configure(settingsOf({ limits }));
    for (let at = 0; at < bytes.length; at += SCRATCH_BYTES) {
      const piece = bytes.subarray(at, at + SCRATCH_BYTES);
      session.write(piece);
      session.check(session.wasm.web_effect_feed(session.handle, at, piece.length));
    }
    const handle = session.wasm.web_effect_open(session.handle, bytes.length);
    try {
      session.check(!session.hasFailed);
      return new Effect(session, handle, bytes);
    } catch (error) {
      session.wasm.web_effect_close(handle);
      throw error;
    }
  };
}
