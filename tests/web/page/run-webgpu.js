// Does a draw or a dispatch on WebGPU, through the package's helpers.
import * as helpers from '../../../src/web/lib/webgpu.js';
import { openWebgpu } from './devices.js';
import { decode, decodeDepths, encodeDepths, Skip } from './formats.js';

export const { device, options } = await openWebgpu();

const { COPY_SRC, COPY_DST, TEXTURE_BINDING, STORAGE_BINDING, RENDER_ATTACHMENT } = GPUTextureUsage;
const ROW_ALIGNMENT = 256;

const WIDE = { float: 'rgba32float', uint: 'rgba32uint', int: 'rgba32sint' };
const VERTEX_FORMATS = { float: 'float32x4', uint: 'uint32x4', int: 'sint32x4' };
// prettier-ignore
const FORMATS = {
  R8G8B8A8_UNORM: 'rgba8unorm', R32G32B32A32_FLOAT: WIDE.float, R32G32B32A32_UINT: WIDE.uint,
  R32G32B32A32_SINT: WIDE.int, R32_FLOAT: 'r32float', R32_UINT: 'r32uint', R32_SINT: 'r32sint',
  BC1_UNORM: 'bc1-rgba-unorm', BC1_UNORM_SRGB: 'bc1-rgba-unorm-srgb',
  BC2_UNORM: 'bc2-rgba-unorm', BC2_UNORM_SRGB: 'bc2-rgba-unorm-srgb',
  BC3_UNORM: 'bc3-rgba-unorm', BC3_UNORM_SRGB: 'bc3-rgba-unorm-srgb',
  BC4_UNORM: 'bc4-r-unorm', BC5_UNORM: 'bc5-rg-unorm',
  BC6H_UF16: 'bc6h-rgb-ufloat', BC6H_SF16: 'bc6h-rgb-float',
  BC7_UNORM: 'bc7-rgba-unorm', BC7_UNORM_SRGB: 'bc7-rgba-unorm-srgb',
};

/** What a step has made, and what it must copy back. */
const made = [];
const downloads = [];

/** @param {string} name */
function spelled(name) {
  return name.replaceAll('_', '-');
}

/** @param {object} view */
function nativeFormat({ format }) {
  if (!FORMATS[format.name]) throw new Skip(`the runner cannot write ${format.name}`);
  return FORMATS[format.name];
}

/**
 * @param {number} usage
 * @param {ArrayBufferView} data
 */
function createBuffer(usage, data) {
  const size = Math.max(4, 4 * Math.ceil(data.byteLength / 4));
  const buffer = device.createBuffer({ size, usage, mappedAtCreation: true });
  new Uint8Array(buffer.getMappedRange()).set(
    new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
  );
  buffer.unmap();
  made.push(buffer);
  return buffer;
}

/**
 * @param {number} size
 * @param {(encoder: GPUCommandEncoder, buffer: GPUBuffer) => void} copy
 */
async function readBack(size, copy) {
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size, usage });
  made.push(buffer);
  const encoder = device.createCommandEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return new Uint8Array(buffer.getMappedRange());
}

/** @param {Uint8Array} [bytes] */
function storageBuffer(bytes = new Uint8Array()) {
  const buffer = createBuffer(GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC, bytes);
  const before = bytes.slice();
  downloads.push(async () => {
    const copy = (encoder, target) => encoder.copyBufferToBuffer(buffer, target);
    const after = await readBack(buffer.size, copy);
    // Only what changed, as views may overlap.
    before.forEach((byte, i) => after[i] !== byte && (bytes[i] = after[i]));
  });
  return { buffer };
}

/**
 * @param {GPUTexture} texture
 * @param {object} image
 * @param {number} layer
 * @param {Uint8Array} bytes
 */
async function downloadImage(texture, { width, height, depth }, layer, bytes) {
  const row = bytes.length / (height * depth);
  const bytesPerRow = ROW_ALIGNMENT * Math.ceil(row / ROW_ALIGNMENT);
  const padded = await readBack(bytesPerRow * height * depth, (encoder, buffer) =>
    encoder.copyTextureToBuffer(
      { texture, origin: [0, 0, layer] },
      { buffer, bytesPerRow, rowsPerImage: height },
      [width, height, depth],
    ),
  );
  for (let y = 0; y < height * depth; y++)
    bytes.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + row), y * row);
}

/**
 * @param {object} view
 * @param {GPUTextureFormat} format
 * @param {number} usage
 * @param {GPUTextureViewDimension} dimension
 */
function emptyTexture({ images }, format, usage, dimension) {
  const { width, height, depth } = images[0][0];
  const texture = device.createTexture({
    ...{ format, usage },
    dimension: dimension === '3d' ? '3d' : '2d',
    size: [width, height, depth * images[0].length],
    mipLevelCount: images.length,
  });
  made.push(texture);
  return texture;
}

/**
 * @param {object} view
 * @param {GPUTextureFormat} format
 * @param {number} usage
 * @param {GPUTextureViewDimension} dimension
 * @param {(bytes: Uint8Array) => ArrayBufferView} convert
 */
function filledTexture(view, format, usage, dimension, convert = (bytes) => bytes) {
  const texture = emptyTexture(view, format, usage | COPY_SRC | COPY_DST, dimension);
  const side = view.format.compressed ? 4 : 1;
  view.images.forEach((images, mipLevel) =>
    images.forEach((image, layer) => {
      const data = convert(image.bytes);
      const [columns, rowsPerImage] = [image.width, image.height].map((n) => Math.ceil(n / side));
      const bytesPerRow = data.byteLength / (rowsPerImage * image.depth);
      device.queue.writeTexture(
        { texture, mipLevel, origin: [0, 0, layer] },
        data,
        { bytesPerRow, rowsPerImage },
        [columns * side, rowsPerImage * side, image.depth],
      );
      if (usage !== TEXTURE_BINDING)
        downloads.push(() => downloadImage(texture, image, layer, image.bytes));
    }),
  );
  return texture;
}

/** WebGPU copies no floats into a depth texture, so this draws them. */
const depthWriter = device.createRenderPipeline({
  layout: 'auto',
  vertex: {
    module: device.createShaderModule({
      code: `@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        return vec4f(select(vec2f(-1), vec2f(3), vec2u(i) == vec2u(1, 2)), 0, 1);
      }`,
    }),
  },
  fragment: {
    module: device.createShaderModule({
      code: `@group(0) @binding(0) var depths: texture_2d<f32>;
      @fragment fn main(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
        return textureLoad(depths, vec2u(at.xy), 0).x;
      }`,
    }),
    targets: [],
  },
  depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'always' },
});

/**
 * @param {GPUPipelineBase} pipeline
 * @param {GPUBindGroup[]} groups
 * @param {GPURenderPassDescriptor | undefined} attachments None for a dispatch.
 * @param {(pass: GPURenderPassEncoder | GPUComputePassEncoder) => void} work
 */
function submitPass(pipeline, groups, attachments, work) {
  const encoder = device.createCommandEncoder();
  const pass = attachments ? encoder.beginRenderPass(attachments) : encoder.beginComputePass();
  pass.setPipeline(pipeline);
  groups.forEach((group, number) => pass.setBindGroup(number, group));
  work(pass);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

/** @param {GPUTextureView} view */
function depthAttachment(view) {
  return { view, depthLoadOp: 'load', depthStoreOp: 'store' };
}

/** @param {object} view */
function depthTexture(view) {
  const usage = TEXTURE_BINDING | RENDER_ATTACHMENT | COPY_SRC;
  const texture = emptyTexture(view, 'depth32float', usage, '2d');
  const toDepths = (bytes) => decodeDepths(view.format, bytes);
  const source = filledTexture(view, 'r32float', TEXTURE_BINDING, '2d', toDepths);
  view.images.forEach((images, baseMipLevel) =>
    images.forEach((_, baseArrayLayer) => {
      const part = { dimension: '2d', baseMipLevel, mipLevelCount: 1, baseArrayLayer };
      const group = device.createBindGroup({
        layout: depthWriter.getBindGroupLayout(0),
        entries: [{ binding: 0, resource: source.createView(part) }],
      });
      const depthStencilAttachment = depthAttachment(texture.createView(part));
      const attachments = { colorAttachments: [], depthStencilAttachment };
      submitPass(depthWriter, [group], attachments, (pass) => pass.draw(3));
    }),
  );
  return texture;
}

/**
 * @param {object} view
 * @param {import('../../../src/web/types/webgpu.js').Slot} slot
 */
function textureView(view, { kind, type, entry }) {
  const dimension = (entry.texture ?? entry.storageTexture).viewDimension;
  let texture;
  if (kind === 'compared') texture = depthTexture(view);
  else if (kind === 'image')
    texture = filledTexture(view, nativeFormat(view), STORAGE_BINDING, dimension);
  else if (view.format.compressed)
    texture = filledTexture(view, nativeFormat(view), TEXTURE_BINDING, dimension);
  else
    texture = filledTexture(view, WIDE[type], TEXTURE_BINDING, dimension, (bytes) =>
      decode(view.format, bytes),
    );
  return texture.createView({ dimension });
}

/**
 * @param {object} sampler
 * @param {GPUSamplerBindingType} type
 */
function createSampler({ mag, min, mip, address, compare, min_lod = 0, max_lod = 32 }, type) {
  const filter = (name) => (name === 'linear' && type !== 'non-filtering' ? name : 'nearest');
  const [u, v, w] = address.map((mode) => (mode === 'wrap' ? 'repeat' : 'clamp-to-edge'));
  return device.createSampler({
    ...{ addressModeU: u, addressModeV: v, addressModeW: w },
    ...{ magFilter: filter(mag), minFilter: filter(min), mipmapFilter: filter(mip) },
    // A quarter keeps to the first level, and still tells minification from magnification.
    lodMinClamp: mip === 'none' ? 0 : Math.max(min_lod, 0),
    lodMaxClamp: mip === 'none' ? 0.25 : Math.max(Math.min(max_lod, 32), 0),
    compare: type === 'comparison' ? spelled(compare) : undefined,
  });
}

/** @param {import('./draws.js').Draw} draw */
function bind(draw) {
  const shaders = Object.values(draw.shaders).map(({ reflection }) => reflection);
  const { pipelineLayout, slots, createBindGroups } = helpers.createLayout(device, shaders);
  const comparesBound = slots.some(
    (slot) => slot.kind === 'compared' && !draw.viewOf(slot.stage, slot).unbound,
  );
  const groups = createBindGroups((slot) => {
    const { stage, kind, entry } = slot;
    if (entry.buffer?.type === 'uniform') {
      const words = helpers.packVectors(slot, draw.contentsOf(slot));
      return { buffer: createBuffer(GPUBufferUsage.UNIFORM, words) };
    }
    if (entry.sampler) {
      const sampler = draw.samplerOf(stage, slot.register);
      const compare = comparesBound ? sampler.compare : 'never';
      return createSampler({ ...sampler, compare }, entry.sampler.type);
    }
    const view = draw.viewOf(stage, slot);
    if (entry.buffer) return storageBuffer(kind === 'counter' ? view?.counter : view?.bytes);
    return textureView(view, slot);
  });
  return { layout: pipelineLayout, groups };
}

/** @param {{code: string}} shader */
function stageOf({ code }) {
  return { module: device.createShaderModule({ code }) };
}

/**
 * A pass needs an attachment, and a shader that writes depth needs that one.
 * @param {import('./draws.js').Draw} draw
 */
function attachmentsOf({ targets, depth, width, height }) {
  if ([...targets, depth].some((view) => view && (view.width !== width || view.height !== height)))
    throw new Skip('no targets of two sizes');
  const colorAttachments = targets.map((view) => {
    const texture = view && filledTexture(view, nativeFormat(view), RENDER_ATTACHMENT, '2d');
    return (
      view && { view: texture.createView({ dimension: '2d' }), loadOp: 'load', storeOp: 'store' }
    );
  });
  const spare = { images: [[{ width, height, depth: 1 }]] };
  const texture = depth
    ? depthTexture(depth)
    : emptyTexture(spare, 'depth32float', RENDER_ATTACHMENT, '2d');
  if (depth)
    downloads.push(async () => {
      const [[image]] = depth.images;
      const depths = new Float32Array(width * height);
      await downloadImage(texture, image, 0, new Uint8Array(depths.buffer));
      encodeDepths(depth.format, depths, image.bytes);
    });
  const depthStencilAttachment = depthAttachment(texture.createView({ dimension: '2d' }));
  return { colorAttachments, depthStencilAttachment };
}

/**
 * @param {import('./draws.js').Draw} draw
 * @param {GPUPipelineLayout} layout
 * @param {object[]} streams
 */
function createPipeline({ shaders: { vertex, pixel }, state, step, targets }, layout, streams) {
  const buffers = helpers.vertexLayouts(vertex.reflection, streams);
  const formats = targets.map((view) => view && { format: nativeFormat(view) });
  return device.createRenderPipeline({
    layout,
    vertex: { ...stageOf(vertex), buffers },
    fragment: { ...stageOf(pixel), targets: helpers.colorTargets(pixel.reflection, formats) },
    primitive: {
      topology: spelled(step.topology),
      stripIndexFormat: step.topology === 'triangle_strip' ? 'uint32' : undefined,
      frontFace: state.front_ccw ? 'ccw' : 'cw',
      cullMode: state.cull,
    },
    depthStencil: {
      format: 'depth32float',
      depthWriteEnabled: Boolean(state.depth_write),
      depthCompare: spelled(state.depth_func ?? 'always'),
    },
  });
}

/**
 * One buffer for the vertices and one for the instances, as WebGPU has few.
 * @param {object[]} inputs
 */
function interleave(inputs) {
  return ['vertex', 'instance'].map((stepMode) => {
    const own = inputs.filter(({ perInstance }) => perInstance === (stepMode === 'instance'));
    const words = new Uint32Array(own.length * (own[0]?.words.length ?? 0));
    const elements = own.map(({ attribute: { semantic, index, type }, words: given }, place) => {
      given.forEach((word, i) => (words[(i >> 2) * 4 * own.length + 4 * place + (i & 3)] = word));
      return { semantic, index, format: VERTEX_FORMATS[type], offset: 16 * place };
    });
    return { arrayStride: 16 * own.length, stepMode, elements, words };
  });
}

/** @param {import('./draws.js').Draw} draw */
async function render(draw) {
  const { count, indices, first = 0, instances = 1 } = draw.step;
  if (draw.viewport[4] > draw.viewport[5]) throw new Skip('no reversed depth range');
  const streams = interleave(await draw.streams());
  const { layout, groups } = bind(draw);
  submitPass(createPipeline(draw, layout, streams), groups, attachmentsOf(draw), (pass) => {
    const contents = [...streams.map(({ words }) => words), new Uint32Array(4)];
    for (const [slot, words] of contents.entries())
      pass.setVertexBuffer(slot, createBuffer(GPUBufferUsage.VERTEX, words));
    pass.setViewport(...draw.viewport);
    if (!indices) return pass.draw(count, instances, first);
    pass.setIndexBuffer(createBuffer(GPUBufferUsage.INDEX, Uint32Array.from(indices)), 'uint32');
    pass.drawIndexed(count, instances);
  });
}

/** @param {import('./draws.js').Draw} draw */
function dispatch(draw) {
  const { layout, groups } = bind(draw);
  const pipeline = device.createComputePipeline({ layout, compute: stageOf(draw.shaders.compute) });
  submitPass(pipeline, groups, undefined, (pass) => pass.dispatchWorkgroups(...draw.step.groups));
}

/** @param {import('./draws.js').Draw} draw */
export async function run(draw) {
  let error;
  device.pushErrorScope('validation');
  try {
    await (draw.shaders.compute ? dispatch(draw) : render(draw));
    for (const download of downloads) await download();
  } finally {
    downloads.length = 0;
    for (const object of made.splice(0)) object.destroy();
    error = await device.popErrorScope();
  }
  if (error) throw new Error(error.message);
}
