import * as helpers from '../lib/webgpu.js';
import { BACKGROUND, offsetOf, TEXELS, TEXTURE_SIDE, VERTEX_BYTES } from './scene.js';

const DEPTH_FORMAT = 'depth24plus';

/**
 * @param {GPUDevice} device
 * @param {GPUTextureDimension} dimension
 */
function createTexture(device, dimension) {
  const size = [TEXTURE_SIDE, TEXTURE_SIDE, 6];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size, dimension, usage, format: 'rgba8unorm' });
  const rows = { bytesPerRow: 4 * TEXTURE_SIDE, rowsPerImage: TEXTURE_SIDE };
  device.queue.writeTexture({ texture }, TEXELS, rows, size);
  return texture;
}

/**
 * @param {GPUDevice} device
 * @param {import('./scene.js').Pair} pair
 * @param {GPUPipelineLayout} layout
 * @param {GPUTextureFormat} format
 */
function createPipeline(device, [vertex, pixel], layout, format) {
  const elements = helpers.attributesOf(vertex.reflection).map((attribute) => ({
    ...attribute,
    format: /** @type {const} */ ('float32x4'),
    offset: offsetOf(attribute),
  }));
  return device.createRenderPipelineAsync({
    layout,
    vertex: {
      module: device.createShaderModule({ code: vertex.code }),
      buffers: helpers.vertexLayouts(vertex.reflection, [{ arrayStride: VERTEX_BYTES, elements }]),
    },
    fragment: {
      module: device.createShaderModule({ code: pixel.code }),
      targets: helpers.colorTargets(pixel.reflection, [{ format }]),
    },
    primitive: { frontFace: 'cw' },
    depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: true, depthCompare: 'less-equal' },
  });
}

/**
 * @param {GPUCommandEncoder} encoder
 * @param {GPUTexture} color
 * @param {GPUTexture} depth
 */
function beginPass(encoder, color, depth) {
  return encoder.beginRenderPass({
    colorAttachments: [
      { view: color.createView(), clearValue: BACKGROUND, loadOp: 'clear', storeOp: 'store' },
    ],
    depthStencilAttachment: {
      view: depth.createView(),
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'discard',
    },
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<import('./scene.js').Renderer>}
 */
export async function openWebgpu(canvas) {
  const adapter = await navigator.gpu?.requestAdapter();
  const context = canvas.getContext('webgpu');
  if (!adapter || !context) throw new Error('this browser has no WebGPU');
  const device = await adapter.requestDevice(helpers.deviceDescriptor(adapter));
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });

  const { COPY_DST, UNIFORM, VERTEX } = GPUBufferUsage;
  const [layers, volume] = [createTexture(device, '2d'), createTexture(device, '3d')];
  const sampler = device.createSampler({
    ...{ magFilter: 'linear', minFilter: 'linear' },
    ...{ addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat' },
  });
  const depth = device.createTexture({
    size: [canvas.width, canvas.height],
    format: DEPTH_FORMAT,
    usage: GPUTextureUsage.RENDER_ATTACHMENT,
  });

  return {
    options: helpers.deviceOptions(device),
    flipY: true,
    async prepare(pair, vertices) {
      const shaders = pair.map(({ reflection }) => reflection);
      const layout = helpers.createLayout(device, shaders);
      const pipeline = await createPipeline(device, pair, layout.pipelineLayout, format);
      const mesh = device.createBuffer({ size: vertices.byteLength, usage: VERTEX | COPY_DST });
      device.queue.writeBuffer(mesh, 0, vertices);

      /** @type {Map<import('../types/webgpu.js').Slot, GPUBuffer>} */
      const uniforms = new Map();
      const groups = layout.createBindGroups((slot) => {
        const dimension = slot.entry.texture?.viewDimension;
        if (dimension) return (dimension === '3d' ? volume : layers).createView({ dimension });
        if (!slot.vectors) return sampler;
        const buffer = device.createBuffer({ size: 16 * slot.vectors, usage: UNIFORM | COPY_DST });
        uniforms.set(slot, buffer);
        return { buffer };
      });

      return (contentsOf) => {
        for (const [slot, buffer] of uniforms)
          device.queue.writeBuffer(buffer, 0, helpers.packVectors(slot, contentsOf(slot)));
        const encoder = device.createCommandEncoder();
        const pass = beginPass(encoder, context.getCurrentTexture(), depth);
        pass.setPipeline(pipeline);
        groups.forEach((group, number) => pass.setBindGroup(number, group));
        pass.setVertexBuffer(0, mesh);
        pass.draw(vertices.byteLength / VERTEX_BYTES);
        pass.end();
        device.queue.submit([encoder.finish()]);
      };
    },
  };
}
