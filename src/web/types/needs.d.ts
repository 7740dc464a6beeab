// What both helpers export: reflection in one shape, whatever the source.
import type { Binding, ComponentType, Range, Reflection, RegisterSet, Stage } from './index.js';

export interface Attribute {
  name: string;
  /** In upper case. */
  semantic: string;
  index: number;
  register: number;
  location: number;
  /** `float` for Direct3D 9, where the `attributes` option may choose another. */
  type: ComponentType;
}

/** Something to bind. Direct3D 9's sN is listed as DXBC's tN with sN would be. */
export interface Resource extends Omit<Binding, 'kind' | 'point' | 'count'> {
  stage: Stage;
  kind: Binding['kind'] | 'registers';
  /** These two are for the kind `registers`. */
  registers?: RegisterSet;
  ranges?: Range[];
}

export interface ViewFacts {
  levels?: number;
  samples?: number;
  /** The format has no alpha. */
  opaque?: boolean;
  /** Of a typed buffer. */
  elements?: number;
}

export interface DrawFacts {
  /** The first or base vertex. */
  firstVertex?: number;
  firstInstance?: number;
  /** In a pixel of the target. */
  samples?: number;
  viewOf?(binding: Binding): ViewFacts | undefined;
}

export function attributesOf(vertexShader: Reflection): Attribute[];
export function resourcesOf(shader: Reflection): Resource[];

/** The colour targets that a pixel shader writes, by slot. */
export function outputsOf(pixelShader: Reflection): (ComponentType | undefined)[];

/** DXBC's `int` set: what a shader cannot find out for itself. */
export function integerRegisters(shader: Reflection, draw?: DrawFacts): Int32Array;

/** The contents of a resource of the kind `registers` or `constants`, padded with zeros. */
export function packVectors(resource: Resource, data?: ArrayBufferView): Uint32Array<ArrayBuffer>;
