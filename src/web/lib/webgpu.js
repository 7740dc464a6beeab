import { attributesOf, outputsOf, resourcesOf } from './needs.js';

export * from './needs.js';

/**
 * @import { Extension } from '../types/index.js'
 * @import * as types from '../types/webgpu.js'
 */

/** @type {[GPUFeatureName, Extension][]} */
const EXTENSIONS = [
  ['clip-distances', 'clip-distance'],
  ['dual-source-blending', 'dual-source'],
  ['primitive-index', 'primitive-id'],
];

// TypeScript's list of features lacks the last.
const FORMAT_FEATURES = /** @type {GPUFeatureName[]} */ ([
  'float32-filterable',
  'texture-compression-bc',
  'texture-formats-tier1',
  'texture-formats-tier2',
]);

/** @type {Record<string, GPUShaderStageFlags>} */
const VISIBILITIES = { vertex: 1, pixel: 2, compute: 4 };

/** @type {Record<string, GPUTextureViewDimension>} */
const DIMENSIONS = {
  '2d': '2d',
  '2d_ms': '2d',
  '2d_array': '2d-array',
  '3d': '3d',
  cube: 'cube',
  cube_array: 'cube-array',
};

/** @type {Record<number, GPUTextureFormat>} By DXGI_FORMAT. */
// prettier-ignore
const STORAGE_FORMATS = {
  2: 'rgba32float', 3: 'rgba32uint', 4: 'rgba32sint',
  10: 'rgba16float', 12: 'rgba16uint', 14: 'rgba16sint',
  16: 'rg32float', 17: 'rg32uint', 18: 'rg32sint',
  28: 'rgba8unorm', 30: 'rgba8uint', 31: 'rgba8snorm', 32: 'rgba8sint',
  41: 'r32float', 42: 'r32uint', 43: 'r32sint',
};

/** @type {Record<string, GPUVertexFormat>} */
const ZERO_FORMATS = { float: 'float32x4', int: 'sint32x4', uint: 'uint32x4' };

/** @type {typeof types.deviceDescriptor} */
export function deviceDescriptor({ features, limits }) {
  const wanted = [...EXTENSIONS.map(([feature]) => feature), ...FORMAT_FEATURES];
  /** @type {Record<string, number>} */
  const requiredLimits = {};
  for (const name in limits) requiredLimits[name] = Reflect.get(limits, name);
  return { requiredFeatures: wanted.filter((feature) => features.has(feature)), requiredLimits };
}

/** @type {typeof types.deviceOptions} */
export function deviceOptions({ features, limits }) {
  return {
    profile: 'wgsl',
    with: EXTENSIONS.filter(([feature]) => features.has(feature)).map(([, extension]) => extension),
    device: {
      uniformBlockBytes: Math.min(limits.maxUniformBufferBindingSize, 1 << 30),
      attributes: limits.maxVertexAttributes,
      varyings: limits.maxInterStageShaderVariables,
      drawBuffers: limits.maxColorAttachments,
    },
  };
}

/**
 * @param {types.Resource} resource
 * @returns {GPUTextureSampleType}
 */
function sampleTypeOf({ kind, type, access }) {
  if (kind === 'compared') return 'depth';
  if (type !== 'float') return type === 'int' ? 'sint' : 'uint';
  return access.includes('sampled') ? 'float' : 'unfilterable-float';
}

/**
 * @param {types.Resource} resource
 * @returns {GPUStorageTextureAccess}
 */
function storageAccessOf({ access }) {
  if (!access.includes('read')) return 'write-only';
  return access.includes('write') ? 'read-write' : 'read-only';
}

/**
 * @param {types.Resource} resource
 * @returns {Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>}
 */
function layoutOf(resource) {
  const { kind, type, dimension = '', vectors = 0, format = 0 } = resource;
  const viewDimension = DIMENSIONS[dimension];
  switch (kind) {
    case 'registers':
    case 'constants':
      return { buffer: { type: 'uniform', minBindingSize: 16 * vectors } };
    case 'buffer':
      return { buffer: { type: 'read-only-storage' } };
    case 'storage':
    case 'counter':
      return { buffer: { type: 'storage' } };
    case 'sampler':
      return { sampler: { type: /int/.test(type) ? 'non-filtering' : 'filtering' } };
    case 'comparing_sampler':
      return { sampler: { type: 'comparison' } };
    case 'image': {
      const access = storageAccessOf(resource);
      return { storageTexture: { access, format: STORAGE_FORMATS[format], viewDimension } };
    }
    default: {
      const multisampled = dimension === '2d_ms';
      return { texture: { sampleType: sampleTypeOf(resource), viewDimension, multisampled } };
    }
  }
}

/** @type {typeof types.createLayout} */
export function createLayout(device, shaders) {
  const slots = shaders.flatMap(resourcesOf).map((resource) => {
    const { binding, stage } = resource;
    const entry = { binding, visibility: VISIBILITIES[stage], ...layoutOf(resource) };
    return { ...resource, entry };
  });
  const length = Math.max(0, ...slots.map(({ set }) => set + 1));
  const groups = Array.from({ length }, (_, group) => slots.filter(({ set }) => set === group));
  const bindGroupLayouts = groups.map((group) =>
    device.createBindGroupLayout({ entries: group.map(({ entry }) => entry) }),
  );
  return {
    slots,
    bindGroupLayouts,
    pipelineLayout: device.createPipelineLayout({ bindGroupLayouts }),
    createBindGroups: (resourceOf) =>
      groups.map((group, set) =>
        device.createBindGroup({
          layout: bindGroupLayouts[set],
          entries: group.map((slot) => ({ binding: slot.binding, resource: resourceOf(slot) })),
        }),
      ),
  };
}

/**
 * @param {types.Attribute} attribute
 * @param {types.Stream[]} streams
 */
function findElement(attribute, streams) {
  for (const [stream, { elements }] of streams.entries())
    for (const { semantic, index = 0, format, offset } of elements)
      if (semantic.toUpperCase() === attribute.semantic && index === attribute.index)
        return { stream, format, offset };
  return { stream: streams.length, format: ZERO_FORMATS[attribute.type], offset: 0 };
}

/** @type {typeof types.vertexLayouts} */
export function vertexLayouts(vertexShader, streams) {
  /** @type {(GPUVertexBufferLayout & {attributes: GPUVertexAttribute[]})[]} */
  const layouts = streams.map(({ arrayStride, stepMode }) => {
    return { arrayStride, stepMode, attributes: [] };
  });
  for (const attribute of attributesOf(vertexShader)) {
    const { stream, format, offset } = findElement(attribute, streams);
    layouts[stream] ??= { arrayStride: 0, attributes: [] };
    layouts[stream].attributes.push({ shaderLocation: attribute.location, format, offset });
  }
  return layouts;
}

/** @type {typeof types.attributeState} */
export function attributeState(vertexShader, streams) {
  /** @type {Record<number, ('sint' | 'uint')[]>} */
  const state = {};
  for (const attribute of vertexShader.dxbc ? [] : attributesOf(vertexShader)) {
    const { format } = findElement(attribute, streams);
    if (/^[su]int/.test(format)) state[attribute.register] = [format[0] === 's' ? 'sint' : 'uint'];
  }
  return state;
}

/** @type {typeof types.colorTargets} */
export function colorTargets(pixelShader, targets) {
  const written = outputsOf(pixelShader);
  return targets.map((target, slot) =>
    target && !written[slot] ? { ...target, writeMask: 0 } : target,
  );
}
