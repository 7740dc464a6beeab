// Draws the pair with the chosen API.
import { attributesOf, outputsOf, resourcesOf } from '../lib/needs.js';
import { Constants } from './constants.js';
import { find, report } from './dom.js';
import { openWebgl } from './draw-webgl.js';
import { openWebgpu } from './draw-webgpu.js';
import { checkNeeds, drawValuesFor, verticesOf } from './scene.js';

/**
 * @import { Options, Shader, Translator } from '../types/index.js'
 * @import { Pair, Renderer } from './scene.js'
 */

/** @type {Record<string, (canvas: HTMLCanvasElement) => Promise<Renderer>>} */
const OPENERS = { webgl: openWebgl, webgpu: openWebgpu };

/** So that a stranger's endless loop does not hang the GPU. */
const LOOP_BUDGET = 10_000;

export class Picture {
  #sluice;
  #status = find(document, '#draw-status', HTMLElement);
  /** @type {Record<string, Promise<Renderer>>} */
  #renderers = {};
  #repaint = () => {};
  /** Counts the requests, so that a slow one cannot replace a later one. */
  #latest = 0;
  constants = new Constants(find(document, '#constants', HTMLElement), () => this.#repaint());
  /** @type {import('./effect.js').EffectPanel | undefined} In their place. */
  effect;

  /** @param {Translator} sluice */
  constructor(sluice) {
    this.#sluice = sluice;
  }

  /**
   * @param {Shader[]} shaders
   * @param {Renderer['options']} options
   * @returns {Pair}
   */
  #translate(shaders, options) {
    const { vertex, pixel } = this.#sluice.translatePipeline(shaders, options);
    if (!vertex || !pixel) throw new Error('it takes a vertex and a pixel shader');
    const resources = [vertex, pixel].flatMap(({ reflection }) => resourcesOf(reflection));
    checkNeeds(attributesOf(vertex.reflection), resources, outputsOf(pixel.reflection));
    return [vertex, pixel];
  }

  /** @param {unknown} cause */
  clear(cause) {
    this.#latest++;
    this.#repaint = () => {};
    for (const canvas of document.querySelectorAll('canvas')) canvas.style.visibility = 'hidden';
    report(this.#status, new Error(`Not drawn: ${cause instanceof Error ? cause.message : cause}`));
  }

  /**
   * @param {Shader[]} shaders The vertex shader, then the pixel shader.
   * @param {Options} state
   * @param {string} api
   * @param {string} mesh
   */
  async draw(shaders, state, api, mesh) {
    const request = ++this.#latest;
    const canvas = find(document, `#${api}`, HTMLCanvasElement);
    for (const other of document.querySelectorAll('canvas')) other.hidden = other !== canvas;
    try {
      const { options, flipY, prepare } = await (this.#renderers[api] ??= OPENERS[api](canvas));
      if (request !== this.#latest) return;
      const pair = this.#translate(shaders, {
        ...{ singleSampled: true, loopBudget: LOOP_BUDGET, ...state },
        ...{ ...options, profile: options.profile },
      });
      const paint = await prepare(pair, verticesOf(mesh));
      if (request !== this.#latest) return;

      const [vertex, pixel] = pair.map(({ reflection }) => reflection);
      const stateRegisters = this.#sluice.stateRegisters(drawValuesFor(canvas.width, flipY));
      const constants = this.effect ?? this.constants;
      this.#repaint = () =>
        paint((resource) => {
          if (resource.registers === 'state') return stateRegisters;
          return constants.contentsOf(resource.stage === 'vertex' ? vertex : pixel, resource);
        });
      constants.show([vertex, pixel]);
      this.#repaint();
      canvas.style.visibility = '';
      report(this.#status, `Drawn from ${options.profile}.`);
    } catch (error) {
      if (request === this.#latest) this.clear(error);
    }
  }
}
