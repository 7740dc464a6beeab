// Reflection in one shape, whatever the source.
import { bytesOf } from './bytes.js';

/**
 * @import { ComponentType, Reflection, RegisterSet, Sampler } from '../types/index.js'
 * @import * as types from '../types/needs.js'
 */

const VECTOR_BYTES = 16;
const INTEGER_REGISTERS = 768;

/** @type {typeof types.attributesOf} */
export function attributesOf({ attributes = [], dxbc, container }) {
  if (!dxbc)
    return attributes.map(({ usage, ...rest }) => ({ ...rest, semantic: usage, type: 'float' }));
  return dxbc.inputs.map((port) => {
    const { register, location, type } = port;
    const element = container?.inputs.find((input) => input.register === register);
    const semantic = (element?.semantic ?? port.semantic ?? '').toUpperCase();
    const index = element?.index ?? port.semantic_index ?? 0;
    return { name: port.name ?? '', semantic, index, register, location, type };
  });
}

/**
 * @param {Reflection} shader
 * @returns {types.Resource[]}
 */
function registerSets({ stage, constants }) {
  return Object.entries(constants)
    .filter(([, { slots }]) => slots > 0)
    .map(([registers, { name, block = null, set = 0, binding, slots, ranges }]) => ({
      ...{ stage, name, block, set, binding, ranges },
      kind: 'registers',
      registers: /** @type {RegisterSet} */ (registers),
      space: 0,
      register: 0,
      type: registers === 'int' || registers === 'bool' ? 'int' : 'float',
      access: ['read'],
      vectors: slots,
    }));
}

/**
 * @param {Reflection} shader
 * @param {Sampler} sampler
 * @returns {types.Resource[]}
 */
function samplerResources({ stage }, sampler) {
  const { name, register, shadow, set = 0, binding, sampler_set, sampler_binding } = sampler;
  /** @type {types.Resource} */
  const texture = {
    ...{ stage, name, register, set, binding },
    kind: shadow ? 'compared' : 'sampled',
    block: null,
    space: 0,
    type: 'float',
    access: ['read', 'sampled'],
    dimension: sampler.type,
  };
  if (sampler_set === undefined || sampler_binding === undefined)
    return [{ ...texture, sampler_space: 0, sampler_register: register }];
  const place = { set: sampler_set, binding: sampler_binding };
  return [
    { ...texture, kind: shadow ? 'compared' : 'texture' },
    { ...texture, ...place, kind: shadow ? 'comparing_sampler' : 'sampler' },
  ];
}

/** @type {typeof types.resourcesOf} */
export function resourcesOf(shader) {
  const { stage, samplers = [], dxbc } = shader;
  return [
    ...registerSets(shader),
    ...samplers.flatMap((sampler) => samplerResources(shader, sampler)),
    ...(dxbc?.bindings ?? []).map((binding) => ({ ...binding, stage })),
  ];
}

/** @type {typeof types.outputsOf} */
export function outputsOf({ outputs = [], dxbc }) {
  /** @type {(ComponentType | undefined)[]} */
  const slots = [];
  for (const { usage, index } of outputs) if (usage === 'COLOR') slots[index] = 'float';
  for (const { location, type } of dxbc?.outputs ?? []) slots[location] = type;
  return Array.from(slots);
}

/** @type {typeof types.integerRegisters} */
export function integerRegisters({ dxbc }, draw = {}) {
  const registers = new Int32Array(4 * INTEGER_REGISTERS);
  registers.set([draw.firstVertex ?? 0, draw.samples ?? 1, draw.firstInstance ?? 0]);
  for (const [place, binding] of (dxbc?.bindings ?? []).entries()) {
    const view = binding.dimension && draw.viewOf?.(binding);
    if (!view) continue;
    const { levels = 1, samples = 1, opaque = false, elements = 0 } = view;
    registers.set([levels, samples, Number(opaque), elements], 4 * (1 + place));
  }
  return registers;
}

/** @type {typeof types.packVectors} */
export function packVectors({ vectors = 0, ranges }, data = new Uint8Array()) {
  const given = bytesOf(data);
  const packed = new Uint8Array(vectors * VECTOR_BYTES);
  for (const { register, count, slot } of ranges ?? [{ register: 0, count: vectors, slot: 0 }]) {
    const start = register * VECTOR_BYTES;
    packed.set(given.subarray(start, start + count * VECTOR_BYTES), slot * VECTOR_BYTES);
  }
  return new Uint32Array(packed.buffer);
}
