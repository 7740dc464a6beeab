import { attributesOf, outputsOf, packVectors, resourcesOf } from './needs.js';

export * from './needs.js';

/**
 * @import { Extension, Reflection, RegisterSet } from '../types/index.js'
 * @import * as types from '../types/webgl.js'
 * @typedef {{code: string, reflection: Reflection}} Translated
 * @typedef {object} Uniforms An array of vectors: in a buffer, or at a location.
 * @property {types.Resource} resource
 * @property {WebGLBuffer} [buffer]
 * @property {WebGLUniformLocation | null} [location]
 */

/** @type {Record<'essl100' | 'essl300', [Extension, string][]>} */
const EXTENSIONS = {
  essl100: [
    ['derivatives', 'OES_standard_derivatives'],
    ['draw-buffers', 'WEBGL_draw_buffers'],
    ['frag-depth', 'EXT_frag_depth'],
    ['texture-lod', 'EXT_shader_texture_lod'],
  ],
  essl300: [
    ['clip-distance', 'WEBGL_clip_cull_distance'],
    ['cull-distance', 'WEBGL_clip_cull_distance'],
    ['dual-source', 'WEBGL_blend_func_extended'],
    ['noperspective', 'NV_shader_noperspective_interpolation'],
  ],
};

/** WebGL 1 has these only through an extension, if at all. */
const MAX_DRAW_BUFFERS = 0x8824;
const MAX_CULL_DISTANCES = 0x82f9;

/** @type {Record<string, GLenum>} */
const TARGETS = { '2d': 0x0de1, cube: 0x8513, '3d': 0x806f, '2d_array': 0x8c1a };

/** @type {typeof types.deviceOptions} */
export function deviceOptions(gl) {
  const profile = 'texImage3D' in gl ? 'essl300' : 'essl100';
  const present = EXTENSIONS[profile]
    .filter(([, name]) => gl.getExtension(name))
    .map(([extension]) => extension)
    .filter((extension) => extension !== 'cull-distance' || gl.getParameter(MAX_CULL_DISTANCES));
  const absent = EXTENSIONS[profile]
    .map(([extension]) => extension)
    .filter((extension) => !present.includes(extension));
  const oneTarget = absent.includes('draw-buffers');
  return {
    profile,
    with: present,
    without: profile === 'essl100' ? [...absent, 'texture-3d'] : absent,
    device: {
      vertexUniformVectors: gl.getParameter(gl.MAX_VERTEX_UNIFORM_VECTORS),
      pixelUniformVectors: gl.getParameter(gl.MAX_FRAGMENT_UNIFORM_VECTORS),
      uniformBlockBytes: 'texImage3D' in gl ? gl.getParameter(gl.MAX_UNIFORM_BLOCK_SIZE) : 0,
      attributes: gl.getParameter(gl.MAX_VERTEX_ATTRIBS),
      varyings: gl.getParameter(gl.MAX_VARYING_VECTORS),
      vertexSamplers: gl.getParameter(gl.MAX_VERTEX_TEXTURE_IMAGE_UNITS),
      pixelSamplers: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS),
      drawBuffers: oneTarget ? 1 : gl.getParameter(MAX_DRAW_BUFFERS),
    },
  };
}

/**
 * @param {types.Context} gl
 * @param {GLenum} type
 * @param {string} code
 */
function compile(gl, type, code) {
  const shader = gl.createShader(type);
  if (!shader) throw new Error('the WebGL context is lost');
  gl.shaderSource(shader, code);
  gl.compileShader(shader);
  return shader;
}

/**
 * @param {types.Context} gl
 * @param {Translated} vertex
 * @param {Translated} pixel
 * @param {types.Attribute[]} attributes
 */
function link(gl, vertex, pixel, attributes) {
  if (vertex.reflection.stage !== 'vertex' || pixel.reflection.stage !== 'pixel')
    throw new Error('expected a vertex shader, and then a pixel shader');
  const shaders = [
    compile(gl, gl.VERTEX_SHADER, vertex.code),
    compile(gl, gl.FRAGMENT_SHADER, pixel.code),
  ];
  const program = gl.createProgram();
  for (const shader of shaders) gl.attachShader(program, shader);
  for (const { location, name } of attributes) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);

  const linked = gl.getProgramParameter(program, gl.LINK_STATUS);
  const logs = linked ? [] : shaders.map((shader) => gl.getShaderInfoLog(shader));
  for (const shader of shaders) gl.deleteShader(shader);
  if (linked) return program;
  logs.push(gl.getProgramInfoLog(program));
  gl.deleteProgram(program);
  throw new Error(`WebGL cannot link the shaders: ${logs.join('').trim()}`);
}

/** @implements {types.Program} */
class Program {
  /** Calls that WebGL 1 lacks are made only for code that it cannot have compiled. */
  #gl;
  /** @type {Uniforms[]} */
  #uniforms = [];
  /** @type {WebGLBuffer[]} By binding point. */
  #buffers = [];
  /** @type {types.Texture[]} */
  textures = [];

  /**
   * @param {types.Context} gl
   * @param {Translated} vertex
   * @param {Translated} pixel
   */
  constructor(gl, vertex, pixel) {
    this.#gl = /** @type {WebGL2RenderingContext} */ (gl);
    this.attributes = attributesOf(vertex.reflection);
    this.handle = link(gl, vertex, pixel, this.attributes);
    this.drawBuffers = outputsOf(pixel.reflection).map((type, slot) =>
      type ? gl.COLOR_ATTACHMENT0 + slot : gl.NONE,
    );

    const current = gl.getParameter(gl.CURRENT_PROGRAM);
    gl.useProgram(this.handle);
    for (const resource of [vertex, pixel].flatMap(({ reflection }) => resourcesOf(reflection))) {
      if (resource.dimension) this.#addTexture(resource);
      else if (resource.block) this.#addBlock(resource, resource.block);
      else this.#uniforms.push({ resource, location: this.#locate(resource) });
    }
    gl.useProgram(current);
  }

  /** @param {types.Resource} resource */
  #locate({ name }) {
    return this.#gl.getUniformLocation(this.handle, name);
  }

  /** @param {types.Resource} resource */
  #addTexture(resource) {
    const unit = this.textures.length;
    this.#gl.uniform1i(this.#locate(resource), unit);
    this.textures.push({ ...resource, unit, target: TARGETS[resource.dimension ?? ''] });
  }

  /**
   * @param {types.Resource} resource
   * @param {string} name
   */
  #addBlock(resource, name) {
    const gl = this.#gl;
    const index = gl.getUniformBlockIndex(this.handle, name);
    if (index === gl.INVALID_INDEX) return;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, packVectors(resource), gl.DYNAMIC_DRAW);
    gl.uniformBlockBinding(this.handle, index, this.#buffers.length);
    this.#buffers.push(buffer);
    this.#uniforms.push({ resource, buffer });
  }

  use() {
    const gl = this.#gl;
    gl.useProgram(this.handle);
    this.#buffers.forEach((buffer, point) => gl.bindBufferBase(gl.UNIFORM_BUFFER, point, buffer));
  }

  /**
   * @param {(resource: types.Resource) => boolean} wanted
   * @param {ArrayBufferView} data
   */
  #upload(wanted, data) {
    const gl = this.#gl;
    for (const { resource, buffer, location = null } of this.#uniforms) {
      if (!wanted(resource)) continue;
      const words = packVectors(resource, data);
      if (buffer) {
        gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
        gl.bufferSubData(gl.UNIFORM_BUFFER, 0, words);
      } else if (resource.type === 'float') {
        gl.uniform4fv(location, new Float32Array(words.buffer));
      } else if (resource.type === 'int') {
        gl.uniform4iv(location, new Int32Array(words.buffer));
      } else {
        gl.uniform4uiv(location, words);
      }
    }
  }

  /**
   * @param {types.DrawStage} stage
   * @param {RegisterSet} set
   * @param {ArrayBufferView} registers
   */
  setRegisters(stage, set, registers) {
    this.#upload((resource) => resource.stage === stage && resource.registers === set, registers);
  }

  /** @param {Float32Array} registers */
  setState(registers) {
    this.#upload((resource) => resource.registers === 'state', registers);
  }

  /**
   * @param {types.DrawStage} stage
   * @param {number} register
   * @param {ArrayBufferView} data
   */
  setBuffer(stage, register, data, space = 0) {
    this.#upload(
      (resource) =>
        resource.kind === 'constants' &&
        resource.stage === stage &&
        resource.register === register &&
        resource.space === space,
      data,
    );
  }

  destroy() {
    for (const buffer of this.#buffers) this.#gl.deleteBuffer(buffer);
    this.#gl.deleteProgram(this.handle);
  }
}

/** @type {typeof types.createProgram} */
export function createProgram(gl, vertex, pixel) {
  return new Program(gl, vertex, pixel);
}
