import { createProgram, deviceOptions, resourcesOf } from '../lib/webgl.js';
import { BACKGROUND, offsetOf, TEXELS, TEXTURE_SIDE, VERTEX_BYTES } from './scene.js';

/**
 * @param {WebGL2RenderingContext} gl
 * @param {GLenum} target
 */
function createTexture(gl, target) {
  const texture = gl.createTexture();
  const side = TEXTURE_SIDE;
  gl.bindTexture(target, texture);
  if (target === gl.TEXTURE_3D || target === gl.TEXTURE_2D_ARRAY) {
    gl.texImage3D(target, 0, gl.RGBA, side, side, 6, 0, gl.RGBA, gl.UNSIGNED_BYTE, TEXELS);
  } else {
    const sides = [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face);
    for (const face of target === gl.TEXTURE_2D ? [target] : sides)
      gl.texImage2D(face, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, TEXELS);
  }
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  return texture;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<import('./scene.js').Renderer>}
 */
export async function openWebgl(canvas) {
  const attributes = { alpha: false, antialias: false, preserveDrawingBuffer: true };
  const gl = canvas.getContext('webgl2', attributes);
  if (!(gl instanceof WebGL2RenderingContext)) throw new Error('this browser has no WebGL 2');
  /** @type {GLenum[]} */
  const targets = [gl.TEXTURE_2D, gl.TEXTURE_CUBE_MAP, gl.TEXTURE_3D, gl.TEXTURE_2D_ARRAY];
  const textures = new Map(targets.map((target) => [target, createTexture(gl, target)]));
  const [red, green, blue, alpha] = BACKGROUND;
  gl.clearColor(red, green, blue, alpha);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LEQUAL);
  gl.frontFace(gl.CW);
  let release = () => {};

  return {
    options: deviceOptions(gl),
    flipY: false,
    async prepare([vertex, pixel], vertices) {
      release();
      const program = createProgram(gl, vertex, pixel);
      const layout = gl.createVertexArray();
      release = () => {
        program.destroy();
        gl.deleteVertexArray(layout);
      };
      program.use();
      gl.bindVertexArray(layout);
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
      for (const input of program.attributes) {
        gl.enableVertexAttribArray(input.location);
        gl.vertexAttribPointer(input.location, 4, gl.FLOAT, false, VERTEX_BYTES, offsetOf(input));
      }
      for (const { unit, target } of program.textures) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(target, textures.get(target) ?? null);
      }

      const resources = [vertex, pixel].flatMap(({ reflection }) => resourcesOf(reflection));
      return (contentsOf) => {
        for (const resource of resources) {
          const { kind, registers, register, space } = resource;
          const stage = resource.stage === 'vertex' ? 'vertex' : 'pixel';
          if (registers) program.setRegisters(stage, registers, contentsOf(resource));
          if (kind === 'constants') program.setBuffer(stage, register, contentsOf(resource), space);
        }
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        gl.drawArrays(gl.TRIANGLES, 0, vertices.byteLength / VERTEX_BYTES);
      };
    },
  };
}
