// What any pair of shaders is given to draw.

/** @import { Attribute } from '../types/needs.js' */

export const BACKGROUND = [0.09, 0.1, 0.13, 1];
export const TEXTURE_SIDE = 64;

/** Each vertex is five vectors. */
export const VERTEX_BYTES = 80;
const SEMANTICS = ['POSITION', 'NORMAL', 'TEXCOORD', 'COLOR', 'TANGENT'];

/**
 * An input with an unknown semantic reads the one of its register's place.
 * @param {Attribute} attribute
 */
export function offsetOf({ semantic, register }) {
  const place = SEMANTICS.indexOf(semantic.replace('SV_', ''));
  return 16 * (place >= 0 ? place : register % SEMANTICS.length);
}

/** @type {Record<string, (u: number, v: number) => number[]>} */
const SURFACES = {
  sphere(u, v) {
    const [around, down] = [2 * Math.PI * u, Math.PI * v];
    const [sin, cos, radius] = [Math.sin(around), Math.cos(around), Math.sin(down)];
    const point = [-radius * sin, Math.cos(down), radius * cos];
    const color = point.map((lane) => lane / 2 + 0.5);
    return [...point, 1, ...point, 0, 2 * u, v, 0, 1, ...color, 1, -cos, 0, -sin, 0];
  },
  square: (u, v) => [2 * u - 1, 1 - 2 * v, 0, 1, 0, 0, -1, 0, u, v, 0, 1, u, v, 1, 1, 1, 0, 0, 0],
};

/**
 * A list of triangles.
 * @param {string} surface
 */
export function verticesOf(surface) {
  const steps = surface === 'square' ? 1 : 40;
  // prettier-ignore
  const corners = [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]];
  const floats = [];
  for (let row = 0; row < steps; row++)
    for (let column = 0; column < steps; column++)
      for (const [x, y] of corners)
        floats.push(...SURFACES[surface]((column + x) / steps, (row + y) / steps));
  return Float32Array.from(floats);
}

/** Six layers of checks, enough for a cube, an array or a volume. */
export const TEXELS = Uint8Array.from({ length: 6 * TEXTURE_SIDE ** 2 * 4 }, (_, i) => {
  const [x, y] = [(i >> 2) % TEXTURE_SIDE, Math.floor(i / 4 / TEXTURE_SIDE)];
  return ((x >> 3) + (y >> 3)) % 2 ? [245, 235, 215, 255][i % 4] : [30, 120, 190, 96][i % 4];
});

/**
 * The scene has floats and colour textures, and nothing else.
 * @param {Attribute[]} attributes
 * @param {import('../types/needs.js').Resource[]} resources
 * @param {(string | undefined)[]} outputs
 */
export function checkNeeds(attributes, resources, outputs) {
  const given = ['registers', 'constants', 'sampled', 'texture', 'sampler'];
  const lacking = resources.find(
    ({ kind, type, dimension }) =>
      !given.includes(kind) || (dimension && (type !== 'float' || dimension.includes('ms'))),
  );
  if (lacking) throw new Error(`the playground has nothing to bind to ${lacking.name}`);
  if (attributes.some(({ type }) => type !== 'float'))
    throw new Error('the playground has no vertices of integers');
  if (outputs[0] !== 'float') throw new Error('the pixel shader writes no floats to target 0');
}

/**
 * @param {number} size Of the canvas.
 * @param {boolean} flipY
 * @returns {import('../types/index.js').DrawValues}
 */
export function drawValuesFor(size, flipY) {
  return {
    ...{ viewportWidth: size, viewportHeight: size, targetHeight: size, flipY },
    ...{ fogColor: BACKGROUND.slice(0, 3), fogStart: 0.1, fogEnd: 0.5, fogDensity: 3 },
    alphaReference: 128,
    clipPlanes: [[-1, -1, 0, 0.5]],
    bump: Array(6).fill([0.1, 0, 0, 0.1, 1, 0]),
  };
}

/**
 * @typedef {object} Renderer
 * @property {import('../types/index.js').Options<'essl100' | 'essl300' | 'wgsl'>} options
 * @property {boolean} flipY
 * @property {(pair: Pair, vertices: Float32Array<ArrayBuffer>) => Promise<Paint>} prepare
 * @typedef {[import('../types/index.js').PipelineStage, import('../types/index.js').PipelineStage]} Pair
 * @typedef {(resource: import('../types/needs.js').Resource) => ArrayBufferView} ContentsOf
 * @typedef {(contentsOf: ContentsOf) => void} Paint It lasts until the next `prepare`.
 */
