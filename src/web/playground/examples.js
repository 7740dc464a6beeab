import litPixel from '../../../examples/lit.ps.asm?raw';
import litVertex from '../../../examples/lit.vs.asm?raw';
import juliaPixel from './examples/julia.ps.asm?raw';
import juliaVertex from './examples/julia.vs.asm?raw';
import spriteVertex from './examples/sprite.vs.asm?raw';
import toonPixel from './examples/toon.ps.asm?raw';
import toonVertex from './examples/toon.vs.asm?raw';

/**
 * @typedef {object} Example
 * @property {string} vertex
 * @property {string} pixel
 * @property {'sphere' | 'square'} mesh
 * @property {Record<string, number[]>} constants By the labels that the page shows.
 */

/** For a pass that lacks a shader: the vertex one, then the pixel one. */
export const STAND_INS = [spriteVertex, '// The pass has no pixel shader.\nps_1_1\nmov r0, v0\n'];

const TO_CLIP_SPACE = {
  'vs c0': [0.9, 0, 0, 0],
  'vs c1': [0, 0.9, 0, 0],
  'vs c2': [0, 0, 0.4, 0.5],
  'vs c3': [0, 0, 0, 1],
};

/** @type {Record<string, Example>} */
export const EXAMPLES = {
  'Lit ball (model 2)': {
    vertex: litVertex,
    pixel: litPixel,
    mesh: 'sphere',
    constants: {
      ...TO_CLIP_SPACE,
      'vs c4': [1, 0, 0, 0],
      'vs c5': [0, 1, 0, 0],
      'vs c6': [0, 0, 1, 0],
      'vs c8': [0, 0, -4, 1],
      'ps c0': [-0.48, 0.6, -0.64, 0],
      'ps c1': [1, 0.95, 0.85, 1],
      'ps c2': [0.15, 0.17, 0.25, 1],
    },
  },
  'Two tones (model 1)': {
    vertex: toonVertex,
    pixel: toonPixel,
    mesh: 'sphere',
    constants: {
      ...TO_CLIP_SPACE,
      'vs c4': [0.6, 0.48, -0.64, 0],
      'ps c0': [1, 1, 1, 1],
      'ps c1': [0.3, 0.3, 0.5, 1],
    },
  },
  'Julia set (model 4)': {
    vertex: juliaVertex,
    pixel: juliaPixel,
    mesh: 'square',
    constants: { 'ps cb0[0]': [-0.8, 0.156, 0.65, 200], 'ps cb0[1]': [3, 3.5, 4, 0] },
  },
};
