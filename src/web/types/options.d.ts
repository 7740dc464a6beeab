import type { BindingKind } from './reflection.js';

/** Bytecode. `sluice/full` also takes assembly text and TGSI. */
export type Shader = ArrayBufferView | ArrayBufferLike | string;

export type WebProfile = 'essl100' | 'essl300' | 'essl310' | 'essl320' | 'wgsl';
export type BinaryProfile = 'spirv' | 'glspirv' | 'tgsi-tokens' | 'bytecode' | 'passthrough';
export type TextProfile =
  | WebProfile
  | 'glsl'
  | `glsl${120 | 130 | 140 | 150 | 330 | 400 | 410 | 420 | 430 | 440 | 450}`
  | 'glsles'
  | 'glsles3'
  | 'hlsl'
  | 'arb1'
  | 'nv2'
  | 'nv3'
  | 'nv4'
  | 'tgsi'
  | 'd3d';

/** The `SLUICE_EXTENSION_` names. */
// prettier-ignore
export type Extension =
  | 'derivatives' | 'draw-buffers' | 'frag-depth' | 'texture-3d' | 'texture-lod' | 'bit-encoding'
  | 'locations' | 'separate-shaders' | 'bindings' | 'gather' | 'cube-arrays' | 'sample-shading'
  | 'geometry' | 'tessellation' | 'compute' | 'storage-buffers' | 'image-atomics'
  | 'texture-buffers' | 'clip-distance' | 'cull-distance' | 'fine-derivatives' | 'vertex-layer'
  | 'viewport-array' | 'stencil-export' | 'interlock' | 'shadow-lod' | 'noperspective' | 'demote'
  | 'descriptor-indexing' | 'sparse' | 'inner-coverage' | 'dual-source' | 'primitive-id'
  | 'captures' | 'doubles' | 'image-arrays' | 'float-controls';

/** An array, or an object whose keys are numbers. */
export type Numbered<Entry> = { readonly [place: number]: Entry | undefined };

/** Each is a flag of the command, in camel case. An unknown one is an error. */
export interface Options<Profile = TextProfile | BinaryProfile> extends DeviceOptions, State {
  /** Default: `essl300`. With `null` the shader is only validated and reflected. */
  profile?: Profile | null;
  /** The next stage's translation: write just the varyings that it reads. */
  link?: { readonly linkage: readonly number[] };
  /** For a pixel shader: the stage before it will be translated with `link`. */
  linked?: boolean;
  /** For a domain shader: the hull shader. */
  hull?: Shader;

  limits?: {
    inputBytes?: number;
    textBytes?: number;
    outputBytes?: number;
    instructions?: number;
    inlinedInstructions?: number;
    nesting?: number;
    arrayBytes?: number;
    effectParts?: number;
  };
  loopBudget?: number;
  noChecksum?: boolean;
  /** Refuse text and gzip. */
  binaryOnly?: boolean;
  /** Only for shaders that you trust. */
  unguarded?: readonly ('bounds' | 'zero' | 'loops')[];
}

/** What a host chooses once for its device. */
export interface DeviceOptions {
  /** The entry point. Default: `main`. */
  entry?: string;
  uniformBlocks?: boolean;
  plainBuffers?: boolean;
  fastFloats?: boolean;
  yFlip?: 'per-draw' | 'never' | 'always';
  noHalfPixel?: boolean;
  depthZeroToOne?: boolean;
  halfIntegerVpos?: boolean;
  vertexConstants?: number;
  unboundedRangeSize?: number;
  with?: readonly Extension[];
  without?: readonly Extension[];
  /** Refuse a shader that does not fit. A limit of 0 means that the device has none. */
  device?: 'webgl1' | 'webgl2' | DeviceLimits;
}

export interface DeviceLimits {
  vertexUniformVectors?: number;
  pixelUniformVectors?: number;
  uniformBlockBytes?: number;
  attributes?: number;
  varyings?: number;
  vertexSamplers?: number;
  pixelSamplers?: number;
  drawBuffers?: number;
}

/** Draw-time state that changes the code. Give all the shaders of a draw the same. */
export interface State {
  /** By unit: pixel s0 to s15 are 0 to 15, and vertex s0 to s3 are 16 to 19. */
  samplers?: Numbered<SamplerState>;
  /** By input register. */
  attributes?: Numbered<readonly ('sint' | 'uint' | 'bgra')[]>;
  alphaTest?:
    | 'off'
    | 'never'
    | 'less'
    | 'equal'
    | 'less-equal'
    | 'greater'
    | 'not-equal'
    | 'greater-equal'
    | 'always';
  fog?: 'off' | 'vertex' | 'linear' | 'exp' | 'exp2';
  fogFromW?: boolean;
  /** The planes that are enabled, from 0 to 5. */
  clipPlanes?: readonly number[];
  points?: boolean;
  pointSprites?: boolean;
  flat?: boolean;
  singleSampled?: boolean;
  dualSource?: boolean;
  /** For one stage. */
  overrides?: readonly Override[];
  captures?: readonly Capture[];

  // For TGSI.
  halfZ?: boolean;
  twoSided?: boolean;
  targets?: readonly ('float' | 'sint' | 'uint')[];
  sharedBytes?: number;
}

export interface SamplerState {
  type?: '2d' | 'cube' | '3d';
  projected?: boolean;
  shadow?: boolean;
  shadowBits?: number;
  /** With `shadow`: the depth format is a float one, so the reference is not clamped to 0..1. */
  floatDepth?: boolean;
  lodBias?: boolean;
  /** Four of `rgba01`. */
  swizzle?: string;
}

export interface Override {
  kind: BindingKind | 'registers';
  space?: number;
  index: number;
  samplerSpace?: number;
  samplerIndex?: number;
  /** 1 to use `set` and `binding`. */
  remap?: 0 | 1;
  set?: number;
  binding?: number;
  /** The `DXGI_FORMAT` of an image or a typed buffer. */
  format?: number;
  /** A constant buffer's bound size. */
  vectors?: number;
}

export interface Capture {
  stream?: number;
  outputRegister: number;
  mask: number;
  buffer?: number;
  offset?: number;
  stride?: number;
}

/** Draw-time state that changes only uniforms. */
export interface DrawValues {
  viewportWidth?: number;
  viewportHeight?: number;
  targetHeight?: number;
  /** False for a WebGL canvas; true for a WebGL texture, and always in WebGPU. */
  flipY?: boolean;
  /** 0 to 255. */
  alphaReference?: number;
  fogColor?: readonly number[];
  fogStart?: number;
  fogEnd?: number;
  fogDensity?: number;
  pointSize?: number;
  pointSizeMin?: number;
  pointSizeMax?: number;
  /** Four numbers for each plane, in Direct3D's clip space. */
  clipPlanes?: readonly (readonly number[])[];
  /** By unit. */
  lodBias?: readonly number[];
  /** For each stage: BUMPENVMAT00, 01, 10 and 11, BUMPENVLSCALE and BUMPENVLOFFSET. */
  bump?: readonly (readonly number[])[];
  /** The viewport's least and greatest depth. */
  depthRange?: readonly number[];
}
