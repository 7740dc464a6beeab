import { translate } from 'sluice';
import * as full from 'sluice/full';
import { createProgram, deviceOptions } from 'sluice/webgl';

export async function link(gl: WebGL2RenderingContext, vs: Uint8Array, ps: Uint8Array) {
  const pixel = await translate(ps, { ...deviceOptions(gl), fog: 'linear' });
  return createProgram(gl, await translate(vs, { link: pixel }), pixel);
}

export const words: Uint8Array = (await full.translate('ps_2_0', { profile: 'spirv' })).code;

// @ts-expect-error There is no such fog.
await translate(words, { fog: 'thick' });
