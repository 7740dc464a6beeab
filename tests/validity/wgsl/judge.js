// Asks Dawn about shaders. Each line of input is a request in JSON, and gets a line in reply: a
// JSON string with the first error, which is empty if there is none.
import { writeSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { create } from 'webgpu';

import {
  createLayout,
  deviceDescriptor,
  outputsOf,
  vertexLayouts,
} from '../../../src/web/lib/webgpu.js';

/**
 * @import { Reflection } from '../../../src/web/types/index.js'
 * @typedef {object} Request
 * @property {string[]} codes
 * @property {Reflection[]} [reflections] Asks for a pipeline of them all.
 */

/** A file descriptor. Dawn prints warnings to standard output. */
const REPLIES = 3;

/** @type {Record<string, GPUTextureFormat>} */
const TARGET_FORMATS = { float: 'rg8unorm', int: 'rg8sint', uint: 'rg8uint' };

/**
 * With explicit layouts, from reflection and nothing else.
 * @param {GPUDevice} device
 * @param {Reflection[]} shaders A compute shader, or a vertex shader and a pixel shader.
 * @param {GPUShaderModule[]} modules
 */
function createPipeline(device, shaders, modules) {
  const layout = createLayout(device, shaders).pipelineLayout;
  if (shaders.length === 1)
    return device.createComputePipeline({ layout, compute: { module: modules[0] } });
  const targets = outputsOf(shaders[1]).map((type) =>
    type ? { format: TARGET_FORMATS[type] } : null,
  );
  return device.createRenderPipeline({
    layout,
    vertex: { module: modules[0], buffers: vertexLayouts(shaders[0], []) },
    fragment: { module: modules[1], targets },
    depthStencil: { format: 'depth24plus', depthWriteEnabled: true, depthCompare: 'less' },
  });
}

/**
 * @param {GPUShaderModule} module
 * @param {string} code
 */
async function firstError(module, code) {
  const { messages } = await module.getCompilationInfo();
  const error = messages.find((message) => message.type === 'error');
  return error && `${error.message}\n${error.lineNum}: ${code.split('\n')[error.lineNum - 1]}`;
}

/**
 * @param {GPUDevice} device
 * @param {Request} request
 */
async function judge(device, { codes, reflections }) {
  device.pushErrorScope('validation');
  const modules = codes.map((code) => device.createShaderModule({ code }));
  if (reflections) createPipeline(device, reflections, modules);
  const error = await device.popErrorScope();
  if (!error) return '';
  const causes = await Promise.all(modules.map((module, i) => firstError(module, codes[i])));
  return causes.find(Boolean) ?? error.message;
}

// The null back end validates like any other, and compiles no machine code.
const gpu = create(['backend=null']);
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error('Dawn has no adapter');
const device = await adapter.requestDevice({
  requiredFeatures: deviceDescriptor(adapter).requiredFeatures,
});

for await (const line of createInterface({ input: process.stdin }))
  writeSync(REPLIES, `${JSON.stringify(await judge(device, JSON.parse(line)))}\n`);

// Dawn keeps Node running for as long as `gpu` lives, and must not lose it any sooner.
process.exit(gpu ? 0 : 1);
