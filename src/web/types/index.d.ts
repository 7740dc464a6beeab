import type { BinaryProfile, DrawValues, Options, Override } from './options.js';
import type { Shader, TextProfile } from './options.js';
import type { Reflection } from './reflection.js';

export type * from './options.js';
export type * from './reflection.js';

export interface Translation<Code = string> {
  code: Code;
  readonly reflection: Reflection;
  /** Opaque: what the `link` option reads. It survives `structuredClone`, JSON and IndexedDB. */
  readonly linkage: readonly number[];
}

/** A shader of a pipeline, with what applies to its stage alone. */
export interface PipelineShader {
  shader: Shader;
  /** By cb#, up to 15: the size in bytes of the bound buffer, which an index may reach. */
  constantBufferSizes?: readonly number[];
  overrides?: readonly Override[];
}

export interface PipelineStage<Code = string> {
  code: Code;
  reflection: Reflection;
}

/** Has the stages that the shaders had. */
export type Pipeline<Code = string> = { [Stage in Reflection['stage']]?: PipelineStage<Code> };

/** The options of a pipeline, which links its stages itself. */
export type PipelineOptions<Profile> = Omit<Options<Profile>, 'link' | 'hull' | 'linked'>;

export type CodeFor<Profile> = Profile extends BinaryProfile ? Uint8Array : string;

/**
 * Translates and links the shaders of one draw, in any order; each may be in a gzip file. Rejects
 * with a `SluiceError` if one is refused, or if they are not the stages of a pipeline.
 */
export function translatePipeline<Profile extends TextProfile | BinaryProfile = TextProfile>(
  shaders: Iterable<Shader | PipelineShader>,
  options?: PipelineOptions<Profile>,
): Promise<Pipeline<CodeFor<Profile>>>;

/**
 * Translates a shader, or the one in a gzip file. Rejects with a `SluiceError` if it is refused.
 * `sluice` has the GLSL ES and WGSL profiles, and `sluice/full` has all.
 */
export function translate<Profile extends TextProfile | BinaryProfile = TextProfile>(
  shader: Shader,
  options?: Options<Profile>,
): Promise<Translation<CodeFor<Profile>>>;

/** The same for a stream, such as the body of a `fetch`. A refusal cancels the stream. */
export function translateStream<Profile extends TextProfile | BinaryProfile = TextProfile>(
  stream: ReadableStream<Shader> | null,
  options?: Options<Profile>,
): Promise<Translation<CodeFor<Profile>>>;

/** Gives the calls that do not wait, for a host that translates in the middle of a draw. */
export function load(): Promise<Translator>;

export interface Translator {
  /** Changes whenever any output may. Key caches on it. */
  readonly version: string;
  readonly profiles: string[];
  /** The size of the WebAssembly memory, which grows only as far as the largest job needs. */
  readonly memoryBytes: number;
  /** It reads no gzip. */
  translate<Profile extends TextProfile | BinaryProfile = TextProfile>(
    shader: Shader,
    options?: Options<Profile>,
  ): Translation<CodeFor<Profile>>;
  /** It reads no gzip. */
  translatePipeline<Profile extends TextProfile | BinaryProfile = TextProfile>(
    shaders: Iterable<Shader | PipelineShader>,
    options?: PipelineOptions<Profile>,
  ): Pipeline<CodeFor<Profile>>;
  /** Only in `sluice/full`. */
  assemble(text: Shader, options?: Options): Uint8Array;
  /** Only in `sluice/full`. */
  disassemble(shader: Shader, options?: Options): string;
  /** The registers of the `state` set, which both stages share. */
  stateRegisters(values: DrawValues): Float32Array;
}

// prettier-ignore
export type ErrorCode =
  | 'argument' | 'profile' | 'memory'
  | 'empty' | 'format' | 'truncated' | 'version' | 'opcode' | 'encoding' | 'register' | 'modifier'
  | 'declaration' | 'flow' | 'recursion' | 'sequence' | 'metadata' | 'syntax' | 'container'
  | 'checksum' | 'compression' | 'effect' | 'pipeline' | 'limit' | 'device-limit' | 'unsupported';

export class SluiceError extends Error {
  readonly code: ErrorCode;
  /** The message without its place. It holds no text from the shader. */
  readonly reason: string;
  /** The byte at which the fault lies. In a gzip file, of what it inflates to. */
  readonly offset: number;
  /** For text, counted from 1, with columns in bytes. Otherwise 0. */
  readonly line: number;
  readonly column: number;
  /** From `translatePipeline`: the element of `shaders` that the error describes. */
  readonly shaderIndex?: number;
}
