import type { Options, Reflection, RegisterSet } from './index.js';
import type { Attribute, Resource } from './needs.js';

export * from './needs.js';

export type Context = WebGLRenderingContext | WebGL2RenderingContext;
export type DrawStage = 'vertex' | 'pixel';

/** Enables the extensions that sluice can use, and gives the options that describe the device. */
export function deviceOptions(gl: Context): Options<'essl100' | 'essl300'>;

/** Links two translations, and binds their attributes, samplers and blocks. Throws on failure. */
export function createProgram(
  gl: Context,
  vertex: { code: string; reflection: Reflection },
  pixel: { code: string; reflection: Reflection },
): Program;

export interface Texture extends Resource {
  /** Bind it with `activeTexture(TEXTURE0 + unit)` and `bindTexture(target, texture)`. */
  unit: number;
  target: GLenum;
}

/** Its setters apply to the program in use, and their values last. All start as zeros. */
export interface Program {
  readonly handle: WebGLProgram;
  readonly attributes: Attribute[];
  readonly textures: Texture[];
  /** For `drawBuffers`, on a framebuffer of your own. */
  readonly drawBuffers: GLenum[];
  /** Makes it current, and binds its uniform buffers from binding point 0 on. */
  use(): void;
  /** `registers` is the whole file, with four 32-bit words for each. A bool is in the first. */
  setRegisters(stage: DrawStage, set: RegisterSet, registers: ArrayBufferView): void;
  /** Gives both stages the result of `stateRegisters`. */
  setState(registers: Float32Array): void;
  /** The contents of DXBC's cbN. */
  setBuffer(stage: DrawStage, register: number, data: ArrayBufferView, space?: number): void;
  destroy(): void;
}
