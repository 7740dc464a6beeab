// The editable constants: a row of four numbers for each vector that the pair reads.
import { integerRegisters, resourcesOf } from '../lib/needs.js';
import { element } from './dom.js';

/**
 * @import { Reflection } from '../types/index.js'
 * @import { Resource } from '../types/needs.js'
 * @typedef {{label: string, register: number, name?: string, initial: number[]}} Row
 */

const MOST_ROWS = 300;
const LETTERS = { float: 'c', int: 'i', bool: 'b', state: '' };

/**
 * So that a stranger's shader shows something: matrices that change nothing, and grey.
 * @param {Resource} resource
 * @param {number} register
 */
function guess({ stage, registers }, register) {
  if (registers === 'int') return [4, 0, 1, 0];
  if (registers === 'bool') return [1, 0, 0, 0];
  if (stage === 'pixel') return [0.5, 0.5, 0.5, 1];
  return [0, 1, 2, 3].map((lane) => Number(lane === register % 4));
}

/**
 * @param {Reflection} shader
 * @param {Resource} resource
 * @param {number} register
 */
function nameOf({ variables, container }, resource, register) {
  const within = (/** @type {number} */ first, /** @type {number} */ count) =>
    register >= first && register < first + count;
  if (resource.registers)
    return variables?.find((v) => v.set === resource.registers && within(v.register, v.count))
      ?.name;
  const { resources = [], buffers = [] } = container?.definitions ?? {};
  const bound = resources.find((r) => r.kind === 'cbuffer' && r.register === resource.register);
  return buffers
    .find(({ name }) => name === bound?.name)
    ?.variables.filter((v) => within(Math.floor((v.offset ?? NaN) / 16), Math.ceil(v.size / 16)))
    .map(({ name }) => name)
    .join(', ');
}

/**
 * @param {Resource} resource
 * @returns {{label: string, register: number}[]}
 */
function vectorsOf({ stage, registers, ranges, register: buffer, vectors = 0 }) {
  const prefix = stage === 'vertex' ? 'vs' : 'ps';
  return (ranges ?? [{ register: 0, count: vectors }]).flatMap(({ register: first, count }) =>
    Array.from({ length: count }, (_, i) => {
      const register = first + i;
      const name = registers ? LETTERS[registers] + register : `cb${buffer}[${register}]`;
      return { label: `${prefix} ${name}`, register };
    }),
  );
}

/**
 * @param {string} title
 * @param {string} label Of its fields.
 * @param {number[]} values
 * @param {(values: number[]) => void} onChange
 */
export function createRow(title, label, values, onChange) {
  /** @type {HTMLInputElement[]} */
  const inputs = values.map((value, lane) =>
    element('input', {
      type: 'number',
      step: 'any',
      value: String(value),
      ariaLabel: `${label}.${'xyzw'[lane]}`,
      oninput: () => onChange(inputs.map((input) => Number(input.value))),
    }),
  );
  return element('div', {}, element('span', { title }, title), ...inputs);
}

export class Constants {
  #list;
  #onChange;
  /** @type {Record<string, number[]>} What the example or the user has set, by label. */
  #values = {};

  /**
   * @param {HTMLElement} list
   * @param {() => void} onChange
   */
  constructor(list, onChange) {
    this.#list = list;
    this.#onChange = onChange;
  }

  /** @param {Record<string, number[]>} values */
  reset(values) {
    this.#values = structuredClone(values);
  }

  /** @param {Row} row */
  #createRow({ label, name, initial }) {
    const title = name ? `${label} ${name}` : label;
    return createRow(title, label, this.#values[label] ?? initial, (values) => {
      this.#values[label] = values;
      this.#onChange();
    });
  }

  /** @param {Reflection[]} shaders */
  show(shaders) {
    const rows = [];
    for (const shader of shaders) {
      for (const resource of resourcesOf(shader)) {
        const { kind, registers } = resource;
        if (kind !== 'constants' && (shader.dxbc || !registers || registers === 'state')) continue;
        for (const { label, register } of vectorsOf(resource).slice(0, MOST_ROWS)) {
          const name = nameOf(shader, resource, register);
          rows.push(this.#createRow({ label, register, name, initial: guess(resource, register) }));
        }
      }
    }
    this.#list.replaceChildren(...(rows.length > 0 ? rows : ['These shaders read none.']));
  }

  /**
   * The whole of a register file or constant buffer.
   * @param {Reflection} shader
   * @param {Resource} resource
   */
  contentsOf(shader, resource) {
    if (shader.dxbc && resource.registers) return integerRegisters(shader);
    const vectors = vectorsOf(resource);
    const length = 4 * ((vectors.at(-1)?.register ?? 0) + 1);
    const file = resource.type === 'int' ? new Int32Array(length) : new Float32Array(length);
    for (const { label, register } of vectors)
      file.set(this.#values[label] ?? guess(resource, register), 4 * register);
    return file;
  }
}
