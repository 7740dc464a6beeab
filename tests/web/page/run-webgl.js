// Does a draw on WebGL 2, through the package's helper.
import { createProgram, resourcesOf } from '../../../src/web/lib/webgl.js';
import { openWebgl } from './devices.js';
import { decode, decodeDepths, encodeDepths, Skip } from './formats.js';

export const { gl, options } = openWebgl('webgl2');
for (const name of ['EXT_color_buffer_float', 'OES_texture_float_linear']) gl.getExtension(name);
for (const family of ['s3tc', 's3tc_srgb']) gl.getExtension(`WEBGL_compressed_texture_${family}`);
for (const family of ['rgtc', 'bptc']) gl.getExtension(`EXT_texture_compression_${family}`);

const CLIP_DISTANCE0 = 0x3000;

/** The internal format, format, type and array of four-lane texels. */
const WIDE = {
  float: [gl.RGBA32F, gl.RGBA, gl.FLOAT, Float32Array],
  uint: [gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT, Uint32Array],
  int: [gl.RGBA32I, gl.RGBA_INTEGER, gl.INT, Int32Array],
};
const DEPTH = [gl.DEPTH_COMPONENT32F, gl.DEPTH_COMPONENT, gl.FLOAT, Float32Array];
const TARGETS = {
  R8G8B8A8_UNORM: [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array],
  R32G32B32A32_FLOAT: WIDE.float,
  R32G32B32A32_UINT: WIDE.uint,
  R32_FLOAT: [gl.R32F, gl.RED, gl.FLOAT, Float32Array],
  R32_UINT: [gl.R32UI, gl.RED_INTEGER, gl.UNSIGNED_INT, Uint32Array],
  R32_SINT: [gl.R32I, gl.RED_INTEGER, gl.INT, Int32Array],
};
// prettier-ignore
const COMPRESSED = {
  BC1_UNORM: 0x83f1, BC2_UNORM: 0x83f2, BC3_UNORM: 0x83f3, BC1_UNORM_SRGB: 0x8c4d,
  BC2_UNORM_SRGB: 0x8c4e, BC3_UNORM_SRGB: 0x8c4f, BC4_UNORM: 0x8dbb, BC5_UNORM: 0x8dbd,
  BC6H_SF16: 0x8e8e, BC6H_UF16: 0x8e8f, BC7_UNORM: 0x8e8c, BC7_UNORM_SRGB: 0x8e8d,
};
// prettier-ignore
const COMPARISONS = {
  never: gl.NEVER, less: gl.LESS, equal: gl.EQUAL, less_equal: gl.LEQUAL, greater: gl.GREATER,
  not_equal: gl.NOTEQUAL, greater_equal: gl.GEQUAL, always: gl.ALWAYS,
};

/** @type {(() => void)[]} */
const cleanUps = [];

/** @param {string} kind Such as 'Texture'. */
function create(kind) {
  const object = gl[`create${kind}`]();
  cleanUps.push(() => gl[`delete${kind}`](object));
  return object;
}

/**
 * Leaves it bound.
 * @param {GLenum} target
 * @param {object} view
 * @param {Array} form
 * @param {(bytes: Uint8Array) => ArrayBufferView} convert
 */
function createTexture(target, view, [internal, format, type, Texels], convert) {
  const texture = create('Texture');
  gl.bindTexture(target, texture);
  const { width, height, depth } = view.images[0][0];
  const flat = target === gl.TEXTURE_2D || target === gl.TEXTURE_CUBE_MAP;
  const layers = { [gl.TEXTURE_2D]: 1, [gl.TEXTURE_CUBE_MAP]: 6 }[target] ?? view.images[0].length;
  if (flat) gl.texStorage2D(target, view.images.length, internal, width, height);
  else gl.texStorage3D(target, view.images.length, internal, width, height, depth * layers);

  view.images.forEach((images, level) =>
    images.slice(0, layers).forEach(({ width, height, depth, bytes }, layer) => {
      const face = target === gl.TEXTURE_CUBE_MAP ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : target;
      if (!Texels)
        return gl.compressedTexSubImage2D(face, level, 0, 0, width, height, internal, bytes);
      const { buffer, byteOffset, byteLength } = convert(bytes);
      const data = new Texels(buffer, byteOffset, byteLength / Texels.BYTES_PER_ELEMENT);
      if (flat) gl.texSubImage2D(face, level, 0, 0, width, height, format, type, data);
      else gl.texSubImage3D(target, level, 0, 0, layer, width, height, depth, format, type, data);
    }),
  );
  return texture;
}

/**
 * @param {object} sampler
 * @param {object} texture
 * @param {object} view
 */
function createSampler(sampler, { kind, type }, view) {
  const filter = (name) => (name === 'linear' && type === 'float' ? 'LINEAR' : 'NEAREST');
  const mip = sampler.mip === 'none' ? '' : `_MIPMAP_${filter(sampler.mip)}`;
  const object = create('Sampler');
  const set = (name, value) => gl.samplerParameteri(object, gl[`TEXTURE_${name}`], value);
  set('MAG_FILTER', gl[filter(sampler.mag)]);
  set('MIN_FILTER', gl[filter(sampler.min) + mip]);
  sampler.address.forEach((mode, axis) =>
    set(`WRAP_${'STR'[axis]}`, mode === 'wrap' ? gl.REPEAT : gl.CLAMP_TO_EDGE),
  );
  gl.samplerParameterf(object, gl.TEXTURE_MIN_LOD, sampler.min_lod ?? -1000);
  gl.samplerParameterf(object, gl.TEXTURE_MAX_LOD, sampler.max_lod ?? 1000);
  set('COMPARE_MODE', kind === 'compared' ? gl.COMPARE_REF_TO_TEXTURE : gl.NONE);
  set('COMPARE_FUNC', COMPARISONS[view.unbound ? 'never' : sampler.compare]);
  return object;
}

/**
 * @param {import('./draws.js').Draw} draw
 * @param {import('../../../src/web/types/webgl.js').Texture} texture
 */
function bindTexture(draw, texture) {
  const { stage, kind, type, unit, target } = texture;
  const view = draw.viewOf(stage, texture);
  const { format } = view;
  gl.activeTexture(gl.TEXTURE0 + unit);
  if (format.compressed) createTexture(target, view, [COMPRESSED[format.name]]);
  else if (kind === 'compared')
    createTexture(target, view, DEPTH, (bytes) => decodeDepths(format, bytes));
  else createTexture(target, view, WIDE[type], (bytes) => decode(format, bytes));
  const sampler = draw.samplerOf(stage, texture.sampler_register);
  gl.bindSampler(unit, createSampler(sampler, texture, view));
}

/** @param {object} view */
function formOfTarget({ format }) {
  if (!TARGETS[format.name]) throw new Skip(`the runner lacks targets in ${format.name}`);
  return TARGETS[format.name];
}

/**
 * @param {GLenum} attachment
 * @param {WebGLTexture} texture
 */
function attach(attachment, texture) {
  gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
  return texture;
}

/**
 * Returns the depth texture, if there is one.
 * @param {import('./draws.js').Draw} draw
 */
function bindTargets({ targets, depth, width, height }) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, create('Framebuffer'));
  for (const [slot, view] of targets.entries()) {
    if (!view) continue;
    if (view.width !== width || view.height !== height) throw new Skip('no targets of two sizes');
    const texture = createTexture(gl.TEXTURE_2D, view, formOfTarget(view), (bytes) => bytes);
    attach(gl.COLOR_ATTACHMENT0 + slot, texture);
  }
  if (!depth) return undefined;
  if (depth.width !== width || depth.height !== height) throw new Skip('no targets of two sizes');
  const toDepths = (bytes) => decodeDepths(depth.format, bytes);
  return attach(gl.DEPTH_ATTACHMENT, createTexture(gl.TEXTURE_2D, depth, DEPTH, toDepths));
}

/**
 * @param {number} slot
 * @param {object} view
 */
function readTarget(slot, view) {
  const { width, height, format } = view;
  const { bytes } = view.images[0][0];
  const [, layout, type, Texels] = formOfTarget(view);
  const texels = new Texels(
    bytes.buffer,
    bytes.byteOffset,
    width * height * format.channels.length,
  );
  gl.readBuffer(gl.COLOR_ATTACHMENT0 + slot);
  gl.readPixels(0, 0, width, height, layout, type, texels);
}

/** WebGL reads no depth, so this draws it as a colour. */
const depthCopier = createProgram(
  gl,
  ...Object.entries({
    vertex: `void main() {
      gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
    }`,
    pixel: `uniform highp sampler2D depths;
    out highp float depth;
    void main() { depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x; }`,
  }).map(([stage, code]) => ({
    code: `#version 300 es\n${code}`,
    reflection: { stage, constants: {} },
  })),
);

/**
 * @param {object} view
 * @param {WebGLTexture} texture
 */
function readDepth({ width, height, format, images }, texture) {
  gl.activeTexture(gl.TEXTURE0);
  gl.bindFramebuffer(gl.FRAMEBUFFER, create('Framebuffer'));
  const copy = create('Texture');
  gl.bindTexture(gl.TEXTURE_2D, copy);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R32F, width, height);
  attach(gl.COLOR_ATTACHMENT0, copy);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindSampler(0, null);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  gl.bindVertexArray(null);
  gl.viewport(0, 0, width, height);
  setSwitches({}, 0);
  depthCopier.use();
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const depths = new Float32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RED, gl.FLOAT, depths);
  encodeDepths(format, depths, images[0][0].bytes);
}

/**
 * @param {import('./draws.js').Draw} draw
 * @param {import('../../../src/web/types/webgl.js').Program} program
 */
async function bindVertices(draw, program) {
  gl.bindVertexArray(create('VertexArray'));
  for (const { location, type } of program.attributes) {
    const setZeros = { float: 'vertexAttrib4f', int: 'vertexAttribI4i', uint: 'vertexAttribI4ui' };
    gl[setZeros[type]](location, 0, 0, 0, 0);
  }
  for (const { attribute, words, perInstance } of await draw.streams()) {
    const { location, type } = attribute;
    gl.bindBuffer(gl.ARRAY_BUFFER, create('Buffer'));
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribDivisor(location, Number(perInstance));
    if (type === 'float') gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 0, 0);
    else gl.vertexAttribIPointer(location, 4, WIDE[type][2], 0, 0);
  }
}

/**
 * @param {object} state
 * @param {number} distances
 */
function setSwitches({ cull = 'none', depth_func }, distances) {
  const enable = (capability, on) => (on ? gl.enable(capability) : gl.disable(capability));
  enable(gl.CULL_FACE, cull !== 'none');
  enable(gl.DEPTH_TEST, depth_func);
  for (let i = 0; options.with.includes('clip-distance') && i < 8; i++)
    enable(CLIP_DISTANCE0 + i, i < distances);
}

/** @param {import('./draws.js').Draw} draw */
function setState({ state, viewport, shaders }) {
  if (!viewport.slice(0, 4).every(Number.isInteger)) throw new Skip('no fractional viewports');
  if (viewport[4] > viewport[5]) throw new Skip('no reversed depth range');
  gl.viewport(...viewport.slice(0, 4));
  gl.depthRange(...viewport.slice(4));
  setSwitches(state, shaders.vertex.reflection.dxbc?.clip_distances ?? 0);
  gl.frontFace(state.front_ccw ? gl.CW : gl.CCW);
  gl.cullFace(state.cull === 'front' ? gl.FRONT : gl.BACK);
  gl.depthFunc(COMPARISONS[state.depth_func ?? 'always']);
  gl.depthMask(Boolean(state.depth_write));
}

/**
 * Flat varyings come from a triangle's last vertex here, so each has its first moved there.
 * @param {number[]} vertices
 * @param {boolean} strip
 */
function rotatedTriangles(vertices, strip) {
  const list = [];
  for (let i = 0; i + 2 < vertices.length; i += strip ? 1 : 3) {
    const [a, b, c] = vertices.slice(i, i + 3);
    list.push(...(strip && i % 2 ? [c, b, a] : [b, c, a]));
  }
  return list;
}

/** @param {object} step */
function drawVertices({ topology, count, indices, first = 0, instances = 1 }) {
  const vertices = indices ?? Array.from({ length: count }, (_, i) => first + i);
  const points = topology === 'point_list';
  const list = points ? vertices : rotatedTriangles(vertices, topology === 'triangle_strip');
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, create('Buffer'));
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, Uint32Array.from(list), gl.STATIC_DRAW);
  const mode = points ? gl.POINTS : gl.TRIANGLES;
  gl.drawElementsInstanced(mode, list.length, gl.UNSIGNED_INT, 0, instances);
}

/** @type {Map<string, import('../../../src/web/types/webgl.js').Program>} */
const programs = new Map();

/** @param {import('./draws.js').Draw} draw */
function useProgram(draw) {
  const { vertex, pixel } = draw.shaders;
  const key = JSON.stringify([vertex, pixel]);
  if (!programs.has(key)) programs.set(key, createProgram(gl, vertex, pixel));
  const program = programs.get(key);
  program.use();
  for (const resource of [vertex, pixel].flatMap(({ reflection }) => resourcesOf(reflection))) {
    const { stage, kind, registers, register } = resource;
    if (registers) program.setRegisters(stage, registers, draw.contentsOf(resource));
    if (kind === 'constants') program.setBuffer(stage, register, draw.contentsOf(resource));
  }
  return program;
}

/** @param {import('./draws.js').Draw} draw */
export async function run(draw) {
  try {
    const program = useProgram(draw);
    const depthTexture = bindTargets(draw);
    gl.drawBuffers(program.drawBuffers.map((name, slot) => (draw.targets[slot] ? name : gl.NONE)));
    for (const texture of program.textures) bindTexture(draw, texture);
    await bindVertices(draw, program);
    setState(draw);
    drawVertices(draw.step);
    draw.targets.forEach((view, slot) => view && readTarget(slot, view));
    if (depthTexture) readDepth(draw.depth, depthTexture);
    const error = gl.getError();
    if (error) throw new Error(`WebGL error 0x${error.toString(16)}`);
  } finally {
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
  }
}
