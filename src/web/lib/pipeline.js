// The stages of one draw, through sluice_translate_pipeline. binding_pipeline.c is the other side.
import { bytesOf } from './bytes.js';
import { SluiceError } from './error.js';
import { getTask } from './session.js';
import { settingsOf } from './settings.js';
import { contentsOf, DEFAULT_INPUT_BYTES, isCompressed } from './streams.js';

/**
 * @import { Options, Pipeline, PipelineShader, Shader } from '../types/index.js'
 * @import { Session } from './session.js'
 */

/** In the order of SLUICE_STAGE_*. */
const STAGES = /** @type {const} */ (['vertex', 'pixel', 'geometry', 'hull', 'domain', 'compute']);
const CONSTANT_BUFFER_COUNT = 16;

/**
 * @param {Iterable<Shader | PipelineShader>} shaders
 * @returns {PipelineShader[]}
 */
function normalizeShaders(shaders) {
  if (typeof shaders === 'string' || ArrayBuffer.isView(shaders) || !shaders?.[Symbol.iterator])
    throw new SluiceError('argument', 'expected a list of shaders');
  return Array.from(shaders, (entry) =>
    typeof entry === 'object' && entry && 'shader' in entry ? entry : { shader: entry },
  );
}

/**
 * Copies each shader at once, so that the caller may reuse its buffer, and inflates those in gzip.
 * @param {Iterable<Shader | PipelineShader>} shaders
 * @param {number} [maxBytes]
 */
export function copyPipelineShaders(shaders, maxBytes) {
  return Promise.all(
    normalizeShaders(shaders).map(async (entry, index) => {
      const shader = new Uint8Array(bytesOf(entry.shader));
      if (!isCompressed(shader)) return { ...entry, shader };
      try {
        const inflated = await contentsOf(new Blob([shader]), maxBytes || DEFAULT_INPUT_BYTES);
        return { ...entry, shader: inflated };
      } catch (error) {
        throw Object.assign(/** @type {Error} */ (error), { shaderIndex: index });
      }
    }),
  );
}

/**
 * @param {Session} session
 * @param {PipelineShader} entry
 */
function addInput(session, { shader, constantBufferSizes = [], overrides }) {
  const bytes = bytesOf(shader);
  const sizes = new Uint32Array(CONSTANT_BUFFER_COUNT);
  constantBufferSizes.forEach((size = 0, slot) => {
    sizes[slot] = size;
    if (sizes[slot] !== size)
      throw new SluiceError('argument', `constantBufferSizes[${slot}] is not valid`);
  });
  session.configure(settingsOf({ overrides }));
  session.write(new Uint8Array(sizes.buffer));
  session.check(session.wasm.web_add_pipeline_input(session.handle, bytes.length));
  session.output().set(bytes);
}

/**
 * @param {Session} session
 * @param {Iterable<Shader | PipelineShader>} shaders
 * @param {Options} options
 */
export function translatePipeline(session, shaders, options) {
  const { wasm, handle } = session;
  const settings = settingsOf(options);
  try {
    for (const entry of normalizeShaders(shaders)) addInput(session, entry);
    session.configure(settings);
    if (!wasm.web_translate_pipeline(handle, getTask(settings)))
      throw Object.assign(session.getError(), { shaderIndex: wasm.web_get_failed_input(handle) });
    /** @type {Pipeline<string | Uint8Array>} */
    const pipeline = {};
    STAGES.forEach((name, stage) => {
      if (!wasm.web_get_stage_code(handle, stage)) return;
      const code = session.outputCode(settings);
      session.check(wasm.web_get_stage_reflection(handle, stage));
      pipeline[name] = { code, reflection: JSON.parse(session.outputText()) };
    });
    return pipeline;
  } finally {
    wasm.web_clear_pipeline_inputs(handle);
  }
}
