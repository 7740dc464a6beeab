/**
 * What a translated shader needs from its host: the JSON of `sluice reflect`. Names of variables and
 * semantics come from the input, with a character for each byte. Show them as text, never as markup.
 */
export interface Reflection {
  source: 'd3d9' | 'dxbc' | 'tgsi';
  /** Such as `ps_2_x` or `cs_5_0`. */
  model: string;
  /** For `hlsl`: the target to compile for with fxc, such as "ps_4_0". */
  compile_target?: string;
  stage: Stage;
  instructions: number;
  discards: boolean;
  constants: Record<RegisterSet, Constants>;

  // When the source is Direct3D 9.
  reads_vpos?: boolean;
  reads_vface?: boolean;
  preshader?: boolean;
  attributes?: (Element & { name: string; register: number; location: number })[];
  varyings?: Varying[];
  outputs?: Element[];
  samplers?: Sampler[];
  table?: 'absent' | 'present' | 'damaged';
  variables?: Variable[];

  /** When the source is DXBC or TGSI. */
  dxbc?: Dxbc;
  /** When the input is a DXBC container. */
  container?: Container;
}

export type Stage = 'vertex' | 'pixel' | 'geometry' | 'hull' | 'domain' | 'compute';
export type RegisterSet = 'float' | 'int' | 'bool' | 'state';
export type ComponentType = 'float' | 'int' | 'uint';
/** `Number()` reads the strings. */
export type Lane = number | boolean | 'Infinity' | '-Infinity' | 'NaN';

export interface Constants {
  name: string;
  block?: string;
  set?: number;
  binding: number;
  /** The array's length. With 0 it does not exist. */
  slots: number;
  indexed: boolean;
  ranges: Range[];
  definitions: { register: number; value: Lane[] }[];
}

/** `count` registers from `register` on go to the elements from `slot` on. */
export interface Range {
  register: number;
  count: number;
  slot: number;
}

export interface Element {
  usage: string;
  index: number;
}

export interface Varying extends Element {
  name: string;
  location: number;
  centroid: boolean;
  flat: boolean;
  default: boolean;
}

export interface Sampler {
  name: string;
  register: number;
  unit: number;
  type: '2d' | 'cube' | '3d';
  shadow: boolean;
  binding: number;
  set?: number;
  sampler_set?: number;
  sampler_binding?: number;
}

export interface Variable {
  name: string;
  set: 'float' | 'int' | 'bool' | 'sampler';
  register: number;
  count: number;
  class: string;
  type: string;
  rows: number;
  columns: number;
  elements: number;
  default?: Lane[];
  members?: Variable[];
}

export interface Port {
  name: string | null;
  register: number;
  location: number;
  type: ComponentType;
  interpolation: string | null;
  per_patch: boolean;
  blend_source?: 1;
  /** For TGSI. */
  semantic?: string;
  semantic_index?: number;
}

export type BindingKind =
  | 'constants'
  | 'texture'
  | 'sampled'
  | 'compared'
  | 'buffer'
  | 'image'
  | 'storage'
  | 'counter'
  | 'sampler'
  | 'comparing_sampler';

export type Dimension =
  | 'buffer'
  | '1d'
  | '1d_array'
  | '2d'
  | '2d_array'
  | '2d_ms'
  | '2d_ms_array'
  | '3d'
  | 'cube'
  | 'cube_array';

export interface Binding {
  name: string;
  block: string | null;
  kind: BindingKind;
  space: number;
  register: number;
  sampler_space?: number;
  sampler_register?: number;
  point: 'uniform' | 'texture' | 'image' | 'storage';
  set: number;
  binding: number;
  count: number;
  type: ComponentType;
  access: ('read' | 'write' | 'atomic' | 'coherent' | 'sampled')[];
  dimension?: Dimension;
  /** A `DXGI_FORMAT`. */
  format?: number;
  /** The code depends on `format`, which is a guess: give the real one in `overrides`. */
  format_guessed?: true;
  vectors?: number;
  stride?: number;
}

export interface Dxbc {
  flags: string[];
  inputs: Port[];
  outputs: Port[];
  bindings: Binding[];
  next_bindings: Record<Binding['point'], number>;
  captures: string[];
  clip_distances: number;
  interface_slots: number;
  thread_group?: [number, number, number];
  shared_bytes?: number;
  input_primitive?: string;
  output_topology?: string;
  max_vertices?: number;
  instances?: number;
  streams?: number[];
  input_control_points?: number;
  output_control_points?: number;
  domain?: string;
  partitioning?: string;
  tessellator_output?: string;
  max_tessellation_factor?: number;
}

export interface SignatureElement {
  semantic: string;
  index: number;
  system_value: string | number | null;
  register: number | null;
  type: ComponentType | null;
  mask: string;
  use_mask: string;
  stream: number;
  min_precision: string | number | null;
}

export interface Container {
  inputs: SignatureElement[];
  outputs: SignatureElement[];
  patch_constants: SignatureElement[];
  features: (string | number)[];
  damaged: string[];
  definitions?: Definitions;
  statistics?: Record<string, number>;
  linkage?: Record<'classes' | 'instances' | 'interfaces', Record<string, unknown>[]>;
  level_9?: Record<
    'constants' | 'loops' | 'samplers' | 'runtime_constants',
    Record<string, unknown>[]
  > &
    Partial<Record<'bools' | 'clip_planes', Record<string, unknown>[]>>;
}

export interface Definitions {
  creator: string;
  compile_flags: number;
  resources: {
    name: string;
    kind: string;
    space: number;
    register: number;
    count: number;
    [more: string]: unknown;
  }[];
  buffers: { name: string; kind: string; size: number; variables: BufferVariable[] }[];
  types: {
    name?: string;
    class: string;
    type: string;
    rows: number;
    columns: number;
    elements: number;
    members?: { name: string; type: number; offset: number }[];
  }[];
}

export interface BufferVariable {
  name: string;
  /** A place in `types`. */
  type: number;
  offset: number | null;
  size: number;
  flags: string[];
  default?: Lane[];
}
