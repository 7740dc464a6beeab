// The GPU* names come from TypeScript's DOM library.
import type { Options, Reflection, State } from './index.js';
import type { Resource } from './needs.js';

export * from './needs.js';

/** For `requestDevice`: the adapter's own limits, and the features that Direct3D's shaders use. */
export function deviceDescriptor(adapter: GPUAdapter): GPUDeviceDescriptor;

/** The options that describe the device. */
export function deviceOptions(device: GPUDevice): Options<'wgsl'>;

export interface Slot extends Resource {
  /** In bind group `set`. */
  entry: GPUBindGroupLayoutEntry;
}

export interface Layout {
  readonly pipelineLayout: GPUPipelineLayout;
  readonly bindGroupLayouts: GPUBindGroupLayout[];
  readonly slots: Slot[];
  /** One for each group. Fill a uniform buffer with `packVectors(slot, data)`. */
  createBindGroups(resourceOf: (slot: Slot) => GPUBindingResource): GPUBindGroup[];
}

/** For a compute shader, or for the stages of a draw. */
export function createLayout(device: GPUDevice, shaders: Reflection[]): Layout;

/** A vertex buffer, with Direct3D's semantics in place of locations. */
export interface Stream {
  arrayStride: number;
  stepMode?: GPUVertexStepMode;
  elements: { semantic: string; index?: number; format: GPUVertexFormat; offset: number }[];
}

/**
 * A layout for each stream. If the shader has inputs that no stream gives, one more layout follows:
 * bind 16 bytes of zeros there.
 */
export function vertexLayouts(vertexShader: Reflection, streams: Stream[]): GPUVertexBufferLayout[];

/** The `attributes` option that lets a Direct3D 9 shader read streams of integers. */
export function attributeState(vertexShader: Reflection, streams: Stream[]): State['attributes'];

/** Masks the targets that the shader does not write. */
export function colorTargets(
  pixelShader: Reflection,
  targets: (GPUColorTargetState | null)[],
): (GPUColorTargetState | null)[];
