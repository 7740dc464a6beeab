// One device for each API, and the options that describe it.
import * as webgl from '../../../src/web/lib/webgl.js';
import * as webgpu from '../../../src/web/lib/webgpu.js';

/** @param {'webgl' | 'webgl2'} version */
export function openWebgl(version) {
  const gl = new OffscreenCanvas(1, 1).getContext(version, { antialias: false });
  if (!gl) throw new Error(`this browser has no ${version}`);
  return { gl, options: webgl.deviceOptions(gl) };
}

export async function openWebgpu() {
  const adapter = await navigator.gpu?.requestAdapter();
  if (!adapter) throw new Error('this browser has no WebGPU');
  const device = await adapter.requestDevice(webgpu.deviceDescriptor(adapter));
  return { device, options: webgpu.deviceOptions(device) };
}
