import { SluiceError } from './error.js';

/** The words of sluice_draw_values. */
const WORDS = 113;

/** Each field's first word there, and how many it has. */
const FIELDS = new Map([
  ['viewportWidth', [0, 1]],
  ['viewportHeight', [1, 1]],
  ['targetHeight', [2, 1]],
  ['flipY', [3, 1]],
  ['alphaReference', [4, 1]],
  ['fogColor', [5, 3]],
  ['fogStart', [8, 1]],
  ['fogEnd', [9, 1]],
  ['fogDensity', [10, 1]],
  ['pointSize', [11, 1]],
  ['pointSizeMin', [12, 1]],
  ['pointSizeMax', [13, 1]],
  ['clipPlanes', [14, 24]],
  ['lodBias', [38, 20]],
  ['bump', [58, 36]],
  ['depthRange', [95, 2]],
]);
const INTEGER_FIELDS = ['flipY', 'alphaReference'];
const HAS_DEPTH_RANGE = 94;

/** @param {import('../types/index.js').DrawValues} values */
export function packDrawValues(values) {
  const floats = new Float32Array(WORDS);
  const integers = new Uint32Array(floats.buffer);
  for (const [name, value] of Object.entries(values)) {
    const [first, count = 0] = FIELDS.get(name) ?? [];
    const numbers = [value ?? []].flat(2);
    if (numbers.length > count)
      throw new SluiceError('argument', `${name} is not a draw value, or is too long`);
    (INTEGER_FIELDS.includes(name) ? integers : floats).set(numbers, first);
  }
  integers[HAS_DEPTH_RANGE] = values.depthRange ? 1 : 0;
  return new Uint8Array(floats.buffer);
}
