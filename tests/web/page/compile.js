// Gives translations to the browser's own compilers.
import * as full from '../../../src/web/lib/full.js';
import { SluiceError, translate } from '../../../src/web/lib/index.js';
import { createProgram } from '../../../src/web/lib/webgl.js';
import { openWebgl, openWebgpu } from './devices.js';

/** @typedef {(bytes: Uint8Array, options: object) => Promise<void>} Compile */

/** Stages that do nothing, by source and by the stage that they go with. */
const PARTNERS = {
  d3d9: { vertex: 'ps_2_0\n', pixel: 'vs_2_0\n' },
  dxbc: { vertex: 'ps_4_0\nret\n', pixel: 'vs_4_0\nret\n' },
};

/** @param {'webgl' | 'webgl2'} version */
function webglCompiler(version) {
  const { gl, options: deviceOptions } = openWebgl(version);
  /** @type {Compile} */
  return async (bytes, extra) => {
    const options = { ...deviceOptions, ...extra };
    const shader = await translate(bytes, options);
    const { source, stage } = shader.reflection;
    const partner = PARTNERS[source][stage];
    const pixel = stage === 'pixel' ? shader : await full.translate(partner, options);
    const vertex =
      stage === 'pixel' ? await full.translate(partner, { ...options, link: pixel }) : shader;
    createProgram(gl, vertex, pixel).destroy();
  };
}

async function webgpuCompiler() {
  const { device, options } = await openWebgpu();
  /** @type {Compile} */
  return async (bytes, extra) => {
    const { code } = await translate(bytes, { ...options, ...extra });
    device.pushErrorScope('validation');
    device.createShaderModule({ code });
    const error = await device.popErrorScope();
    if (error) throw new Error(error.message);
  };
}

/** @type {Record<string, Compile>} */
const compilers = {};

/**
 * @param {'webgl' | 'webgl2' | 'webgpu'} api
 * @param {Record<string, string>} shaders In base 64, by name.
 * @param {object} options
 */
export async function compileAll(api, shaders, options) {
  compilers[api] ??= api === 'webgpu' ? await webgpuCompiler() : webglCompiler(api);
  const verdicts = { compiled: 0, refused: [], invalid: [] };
  for (const [name, base64] of Object.entries(shaders)) {
    try {
      await compilers[api](Uint8Array.fromBase64(base64), options);
      verdicts.compiled++;
    } catch (error) {
      const refused = error instanceof SluiceError && /unsupported|device-limit/.test(error.code);
      verdicts[refused ? 'refused' : 'invalid'].push(`${name}: ${error.reason ?? error.message}`);
    }
  }
  return verdicts;
}
