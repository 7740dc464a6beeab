// Draws or dispatches once on Dawn. Standard input is the JSON of `bench-first-draw wgsl`. The last
// line of output has the CPU seconds and the peak memory of the process.
import { readFileSync, writeSync } from 'node:fs';
import { create, globals } from 'webgpu';

import { createLayout, deviceDescriptor, vertexLayouts } from '../../../src/web/lib/webgpu.js';

const { GPUBufferUsage, GPUTextureUsage } = globals;
const SIDE = 4;
const CONSTANT_VALUE = 2;
const TEXTURE_FORMATS = { depth: 'depth32float', uint: 'r32uint', sint: 'r32sint' };

const gpu = create(['backend=vulkan', 'adapter=llvmpipe']);
const adapter = await gpu.requestAdapter();
const device = await adapter.requestDevice(deviceDescriptor(adapter));

function createBuffer(usage, words) {
  const buffer = device.createBuffer({ size: words.byteLength, usage, mappedAtCreation: true });
  new Uint8Array(buffer.getMappedRange()).set(new Uint8Array(words.buffer));
  buffer.unmap();
  return buffer;
}

function createView(format, usage, dimension = '2d') {
  const depth = { '3d': SIDE, cube: 6, 'cube-array': 6 }[dimension] ?? 1;
  const texture = device.createTexture({
    ...{ format, usage },
    dimension: dimension === '3d' ? '3d' : '2d',
    size: [SIDE, SIDE, depth],
    mipLevelCount: usage === GPUTextureUsage.TEXTURE_BINDING ? 3 : 1,
  });
  return texture.createView({ dimension });
}

function createResource({ entry: { buffer, sampler, texture, storageTexture } }) {
  if (buffer) {
    const usage = buffer.type === 'uniform' ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE;
    const words = new Uint32Array(Math.max(256, (buffer.minBindingSize ?? 0) / 4));
    return { buffer: createBuffer(usage, words.fill(CONSTANT_VALUE)) };
  }
  if (sampler) {
    const filter = sampler.type === 'non-filtering' ? 'nearest' : 'linear';
    const compare = sampler.type === 'comparison' ? 'less-equal' : undefined;
    const filters = { magFilter: filter, minFilter: filter, mipmapFilter: filter };
    return device.createSampler({ ...filters, compare });
  }
  const { format, viewDimension } = storageTexture ?? {
    ...texture,
    format: TEXTURE_FORMATS[texture.sampleType] ?? 'rgba8unorm',
  };
  const usage = texture ? GPUTextureUsage.TEXTURE_BINDING : GPUTextureUsage.STORAGE_BINDING;
  return createView(format, usage, viewDimension);
}

function beginDraw(encoder, layout, [vertex, fragment], vertexShader) {
  const format = 'rgba8unorm';
  const elements = ['POSITION', 'UNNAMED'].map((semantic) => {
    return { semantic, format: 'float32x4', offset: 0 };
  });
  const buffers = vertexLayouts(vertexShader, [{ arrayStride: 16, elements }]);
  const view = createView(format, GPUTextureUsage.RENDER_ATTACHMENT);
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
  });
  pass.setPipeline(
    device.createRenderPipeline({
      layout,
      vertex: { ...vertex, buffers },
      fragment: { ...fragment, targets: [{ format }] },
    }),
  );
  const corners = Float32Array.of(-1, 1, 0, 1, 3, 1, 0, 1, -1, -3, 0, 1);
  for (const slot of buffers.keys())
    pass.setVertexBuffer(slot, createBuffer(GPUBufferUsage.VERTEX, corners));
  return pass;
}

function beginDispatch(encoder, layout, [compute]) {
  const pass = encoder.beginComputePass();
  pass.setPipeline(device.createComputePipeline({ layout, compute }));
  return pass;
}

const shaders = JSON.parse(readFileSync(0, 'utf8'));
const reflections = shaders.map(({ reflection }) => reflection);
const isDispatch = reflections[0].stage === 'compute';
device.pushErrorScope('validation');
const stages = shaders.map(({ code }) => ({ module: device.createShaderModule({ code }) }));
const { pipelineLayout, createBindGroups } = createLayout(device, reflections);
const encoder = device.createCommandEncoder();
const begin = isDispatch ? beginDispatch : beginDraw;
const pass = begin(encoder, pipelineLayout, stages, reflections[0]);
createBindGroups(createResource).forEach((group, set) => pass.setBindGroup(set, group));
if (isDispatch) pass.dispatchWorkgroups(1);
else pass.draw(3);
pass.end();
device.queue.submit([encoder.finish()]);
// Dawn polls for a pending promise in a busy loop, which would count as the driver's CPU time. So
// this thread sleeps until the driver's threads are idle.
const sleeper = new Int32Array(new SharedArrayBuffer(4));
const IDLE_MICROSECONDS = 2000;
for (let busy = Infinity; busy > IDLE_MICROSECONDS;) {
  const before = process.cpuUsage();
  Atomics.wait(sleeper, 0, 0, 100);
  const { user, system } = process.cpuUsage(before);
  busy = user + system;
}
await device.queue.onSubmittedWorkDone();
const error = await device.popErrorScope();

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const usage = { seconds: (userCPUTime + systemCPUTime) / 1e6, mebibytes: maxRSS >> 10 };
writeSync(error ? 2 : 1, `\n${error ? error.message.split('\n')[0] : JSON.stringify(usage)}\n`);
// Dawn keeps Node running for as long as `gpu` lives, and must not lose it any sooner.
process.exit(gpu && !error ? 0 : 1);
