import type { Options, Shader } from './options.js';

/**
 * Opens a compiled effect (fx_2_0): plain, in the XNA 4 wrapper, or in gzip. A bare Direct3D 9
 * shader opens as one pass, so that its preshader can be run. Rejects with a `SluiceError`.
 */
export function openEffect(file: Shader, options?: Pick<Options, 'limits'>): Promise<Effect>;

export interface Effect {
  readonly parameters: Parameter[];
  readonly techniques: Technique[];
  readonly shaders: EffectShader[];
  /**
   * Sets the first values, row by row. A path is like `World` or `lights[2].color`, with names as
   * `parameters` has them: a character for each byte.
   */
  set(path: string, values: number | boolean | ArrayLike<number | boolean>): void;
  /** Any object of yours, which `apply` hands back. */
  setTexture(path: string, texture: unknown): void;
  /** Works out a pass, by name or place, from the parameters' values. */
  apply(technique?: string | number, pass?: string | number): Draw;
  /** Frees it now, and not when it is collected. */
  close(): void;
}

/** Its names and strings are the file's: escape them before showing them. */
export interface Parameter {
  name: string;
  semantic: string | null;
  class: 'scalar' | 'vector' | 'matrix_rows' | 'matrix_columns' | 'object' | 'struct';
  type: string;
  rows: number;
  columns: number;
  /** 0 unless it is an array. */
  elements: number;
  /** A float that JSON lacks is a string that `Number` reads. */
  default?: (number | boolean | string)[] | string;
  /** The elements of an array of anything but numbers. */
  items?: Parameter[];
  members?: Parameter[];
  /** A place in `shaders`. */
  shader?: number | null;
  states?: EffectState[];
  shared?: boolean;
  annotations?: Parameter[];
}

export interface EffectState {
  name: string;
  // prettier-ignore
  kind:
    | 'render' | 'texture_stage' | 'transform' | 'material' | 'light' | 'other' | 'vertex_constant'
    | 'pixel_constant' | 'sampling' | 'texture' | 'sampler' | 'shader';
  /** Direct3D's, such as a `D3DRS_` value. */
  number: number;
  index: number;
  from: 'constant' | 'parameter' | 'expression' | 'array';
  parameter?: string;
  shader?: number | null;
  value?: (number | boolean | string)[];
  states?: EffectState[];
}

export interface Technique {
  name: string;
  annotations: Parameter[];
  passes: { name: string; annotations: Parameter[]; states: EffectState[] }[];
}

export interface EffectShader {
  index: number;
  stage: 'vertex' | 'pixel';
  /** Give it to `translate`, which validates it. */
  code: Uint8Array;
  offset: number;
  size: number;
  preshader: boolean;
  samplers: { parameter: string; unit: number }[];
}

/** The register files have four words for each register, as the helpers take them. */
export interface StageOfDraw {
  /** `undefined` if the pass leaves the last one, and `null` if it sets none. */
  shader: EffectShader | null | undefined;
  float: Float32Array;
  int: Int32Array;
  bool: Int32Array;
}

export interface Unit {
  sampler: string | null;
  /** `undefined` if the pass leaves the last texture. */
  textureName: string | null | undefined;
  texture: unknown;
  /** By `D3DSAMP_` value. */
  states: Record<number, number>;
}

export interface Draw {
  vertex: StageOfDraw;
  pixel: StageOfDraw;
  /** Pixel samplers are 0 to 15, and vertex samplers 16 to 19. */
  units: (Unit | undefined)[];
  /** `word` is the DWORD that Direct3D's call takes. A transform's `value` is row by row. */
  states: (EffectState & { word: number; value: number[] })[];
}
