// An effect on the page: the choice of a pass, and its parameters in place of the constants.
import { createRow } from './constants.js';
import { element, find } from './dom.js';

/**
 * @import { Draw, Effect, Parameter } from '../types/effect.js'
 * @import { Reflection } from '../types/index.js'
 * @import { Resource } from '../types/needs.js'
 */

const MOST_ROWS = 300;

/**
 * The parameters of numbers, by their paths.
 * @param {Parameter} parameter
 * @param {string} path
 * @returns {[string, Parameter][]}
 */
function numbersIn(parameter, path) {
  const { items = [], members = [] } = parameter;
  if (Array.isArray(parameter.default)) return [[path, parameter]];
  return [
    ...items.flatMap((item, place) => numbersIn(item, `${path}[${place}]`)),
    ...members.flatMap((member) => numbersIn(member, `${path}.${member.name}`)),
  ];
}

/**
 * A host sets the matrices, so they are zero, and nothing would show.
 * @param {Parameter} parameter
 */
function firstValues({ default: defaults, rows, columns }) {
  const values = Array.from(defaults ?? [], Number);
  if (rows === 1 || values.some(Boolean)) return values;
  return values.map((_, i) => Number(Math.floor(i / columns) % rows === i % columns));
}

export class EffectPanel {
  #effect;
  #choice = find(document, '#pass', HTMLSelectElement);
  #list = find(document, '#constants', HTMLElement);
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {Draw | undefined} */
  #draw;

  /**
   * @param {Effect} effect
   * @param {() => void} onChange
   */
  constructor(effect, onChange) {
    this.#effect = effect;
    const passes = effect.techniques.flatMap((technique, t) =>
      technique.passes.map(({ name }, p) =>
        element('option', { value: `${t} ${p}` }, `${technique.name || t}: ${name || p}`),
      ),
    );
    this.#choice.replaceChildren(...passes);
    this.#choice.onchange = onChange;
    for (const [path, parameter] of effect.parameters.flatMap((p) => numbersIn(p, p.name)))
      this.#addRows(path, parameter, onChange);
    this.#list.replaceChildren(...this.#rows);
    find(document, '#passes', HTMLElement).hidden = false;
  }

  /**
   * @param {string} path
   * @param {Parameter} parameter
   * @param {() => void} onChange
   */
  #addRows(path, parameter, onChange) {
    const values = firstValues(parameter).slice(0, 4 * MOST_ROWS);
    const width = parameter.columns > 1 ? parameter.columns : 4;
    this.#effect.set(path, values);
    for (let at = 0; at < values.length && this.#rows.length < MOST_ROWS; at += width) {
      const label = values.length > width ? `${path} ${at / width}` : path;
      const row = createRow(label, label, values.slice(at, at + width), (lanes) => {
        values.splice(at, lanes.length, ...lanes);
        this.#effect.set(path, values);
        onChange();
      });
      this.#rows.push(row);
    }
  }

  close() {
    this.#effect.close();
    find(document, '#passes', HTMLElement).hidden = true;
  }

  /** The code of the pass's vertex and pixel shaders, where it has them. */
  apply() {
    this.#draw = this.#effect.apply(...this.#choice.value.split(' ').map(Number));
    return [this.#draw.vertex, this.#draw.pixel].map(({ shader }) => shader?.code);
  }

  /** Its rows do not depend on the shaders. */
  show() {}

  /**
   * @param {Reflection} _shader
   * @param {Resource} resource
   */
  contentsOf(_shader, { stage, registers }) {
    const files = stage === 'vertex' ? this.#draw?.vertex : this.#draw?.pixel;
    return (registers && registers !== 'state' && files?.[registers]) || new Float32Array();
  }
}
