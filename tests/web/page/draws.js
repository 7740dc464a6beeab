// Turns a step of a case into translations and their inputs, for either API.
import { load } from '../../../src/web/lib/full.js';
import { translate } from '../../../src/web/lib/index.js';
import { attributesOf, integerRegisters } from '../../../src/web/lib/needs.js';
import { decode, parseFormat, Skip } from './formats.js';
import { fetchBytes, plainView, readBlob, resolveView } from './resources.js';

const STAGES = { ps: 'pixel', vs: 'vertex', cs: 'compute' };
const FIRST_VERTEX_UNIT = 16;

// prettier-ignore
const DXGI_FORMATS = {
  R32G32B32A32_FLOAT: 2, R32G32B32A32_UINT: 3, R32G32B32A32_SINT: 4, R8G8B8A8_UNORM: 28,
  R32_FLOAT: 41, R32_UINT: 42, R32_SINT: 43, R16_FLOAT: 54, R8_UNORM: 61,
};

const POINT_SAMPLER = { mag: 'point', min: 'point', mip: 'point', address: Array(3).fill('clamp') };

export class Draw {
  /** By stage. */
  shaders = {};

  /**
   * @param {{pack: string, model: string, resources: object[]}} context
   * @param {object} step
   */
  constructor({ pack, model, resources }, step) {
    Object.assign(this, { pack, resources, step, d3d9: model === 'd3d9', state: step.state ?? {} });
    this.targets = (step.targets ?? []).map((view) => view && resolveView(resources, view));
    this.depth = step.depth && resolveView(resources, step.depth);
    const attachments = [...this.targets, this.depth].filter(Boolean);
    const [, , width, height] = step.viewports?.[0] ?? [];
    this.width = attachments[0]?.width ?? width;
    this.height = attachments[0]?.height ?? height;
    this.viewport = step.viewports?.[0] ?? [0, 0, this.width, this.height, 0, 1];
  }

  /** @param {string} stage */
  #bound(stage) {
    return this.step.bind?.[Object.keys(STAGES).find((key) => STAGES[key] === stage)] ?? {};
  }

  /** Direct3D 9's samplers, by unit. */
  #units() {
    return Array.from({ length: FIRST_VERTEX_UNIT + 4 }, (_, unit) =>
      unit < FIRST_VERTEX_UNIT
        ? this.#bound('pixel')[`s${unit}`]
        : this.#bound('vertex')[`s${unit - FIRST_VERTEX_UNIT}`],
    );
  }

  /** @param {object} [sampler] */
  #samplerState(sampler) {
    const texture = this.resources[sampler?.res];
    if (!texture) return undefined;
    const shadow = /^D\d/.test(texture.format);
    const { has } = parseFormat(texture.format);
    return {
      type: texture.layers === 6 ? 'cube' : texture.type.replace('1d', '2d'),
      projected: sampler.projected,
      lodBias: Boolean(sampler.lod_bias),
      shadow,
      floatDepth: shadow && texture.format.startsWith('D32'),
      swizzle: [...'rgba'].map((letter, lane) => (shadow || has(lane) ? letter : '1')).join(''),
    };
  }

  #stateOptions() {
    const { alpha_test, fog, flat, clip_planes = [], point } = this.state;
    const points = this.step.topology === 'point_list';
    return {
      singleSampled: true,
      alphaTest: alpha_test?.[0],
      fog: fog?.table === 'none' ? 'vertex' : fog?.table,
      flat,
      clipPlanes: [...clip_planes.keys()],
      points,
      pointSprites: points && point?.sprite,
      samplers: this.d3d9 ? this.#units().map((sampler) => this.#samplerState(sampler)) : [],
    };
  }

  drawValues() {
    const { alpha_test, fog, clip_planes, point } = this.state;
    const units = this.#units();
    return {
      viewportWidth: this.viewport[2],
      viewportHeight: this.viewport[3],
      depthRange: this.viewport.slice(4),
      targetHeight: this.height,
      flipY: true,
      alphaReference: alpha_test?.[1],
      clipPlanes: clip_planes,
      ...{ fogColor: fog?.color, fogStart: fog?.start, fogEnd: fog?.end, fogDensity: fog?.density },
      ...{ pointSize: point?.size, pointSizeMin: point?.min, pointSizeMax: point?.max },
      lodBias: units.map((sampler) => sampler?.lod_bias ?? 0),
      bump: units.slice(0, 6).map((sampler) => sampler?.bump ?? Array(6).fill(0)),
    };
  }

  /**
   * @param {string} stage
   * @param {string} profile
   */
  #overrides(stage, profile) {
    return Object.entries(this.#bound(stage)).flatMap(([name, value]) => {
      const [, file, index] = name.match(/(\D+)(\d+)/);
      if (file === 'cb') return { kind: 'constants', index, vectors: Math.ceil(value.length / 4) };
      const typedBuffer = value.type === 'buffer' && value.format && profile === 'wgsl';
      if (!typedBuffer && !(file === 'u' && value.format)) return [];
      const format = DXGI_FORMATS[value.format];
      if (!format) throw new Skip(`the runner lacks views in ${value.format}`);
      return { kind: typedBuffer ? { t: 'buffer', u: 'storage' }[file] : 'image', index, format };
    });
  }

  /** @param {{semantic: string, index: number}} attribute */
  #elementOf(attribute) {
    return this.step.layout?.find(
      ([semantic, index]) =>
        semantic.toUpperCase() === attribute.semantic && index === attribute.index,
    );
  }

  /** @param {Uint8Array} vertexShader */
  async #attributeOptions(vertexShader) {
    const { reflection } = await translate(vertexShader, { profile: null });
    const swapped = attributesOf(reflection).filter((input) =>
      this.#elementOf(input)?.[2].startsWith('B8'),
    );
    return Object.fromEntries(swapped.map(({ register }) => [register, ['bgra']]));
  }

  /** @param {object} deviceOptions */
  async translate(deviceOptions) {
    const { shaders } = this.step;
    if (shaders.gs || shaders.hs) throw new Skip('no geometry or tessellation stages');
    this.sluice = await load();
    for (const [key, stage] of Object.entries(STAGES)) {
      if (!shaders[key] && (key !== 'ps' || shaders.cs)) continue;
      const file = shaders[key] && (await fetchBytes(`${this.pack}/shaders/${shaders[key]}`));
      const isText = !file || shaders[key].endsWith('.asm');
      const bytes = isText ? this.sluice.assemble(file ?? 'ps_4_0\nret\n') : file;
      this.shaders[stage] = await translate(bytes, {
        ...deviceOptions,
        ...this.#stateOptions(),
        overrides: this.#overrides(stage, deviceOptions.profile),
        attributes: key === 'vs' ? await this.#attributeOptions(bytes) : [],
        link: this.shaders.pixel,
      });
    }
  }

  /**
   * The view that a binding names, or what Direct3D has in its place.
   * @param {string} stage
   * @param {object} binding
   */
  viewOf(stage, { kind, register, dimension, type }) {
    const file = ['image', 'storage', 'counter'].includes(kind) ? 'u' : 't';
    const view = this.#bound(stage)[this.d3d9 ? `s${register}` : `${file}${register}`];
    if (view?.res !== undefined) return resolveView(this.resources, view);
    if (['buffer', 'storage', 'counter'].includes(kind)) return undefined;
    const format = `R32G32B32A32_${{ float: 'FLOAT', int: 'SINT', uint: 'UINT' }[type]}`;
    return plainView(format, dimension, [0, 0, 0, Number(this.d3d9)]);
  }

  /**
   * @param {string} stage
   * @param {number} [register]
   */
  samplerOf(stage, register) {
    const sampler = this.#bound(stage)[`s${register}`];
    if (!this.d3d9 && sampler?.lod_bias) throw new Skip('no LOD bias in a sampler');
    return { compare: this.d3d9 ? 'less_equal' : 'never', ...(sampler ?? POINT_SAMPLER) };
  }

  /**
   * The whole of a register file or constant buffer.
   * @param {{stage: string, registers?: string, register?: number}} resource
   */
  contentsOf({ stage, registers, register }) {
    const bound = this.#bound(stage);
    if (!registers) return Uint32Array.from(bound[`cb${register}`] ?? []);
    if (registers === 'state') return this.sluice.stateRegisters(this.drawValues());
    if (!this.d3d9)
      return integerRegisters(this.shaders[stage].reflection, {
        firstVertex: this.step.first,
        viewOf: (binding) => {
          const { images, format, elements } = this.viewOf(stage, binding) ?? {};
          return { levels: images?.length, opaque: format && !format.has(3), elements };
        },
      });
    const file = new Uint32Array(4 * 256);
    const letter = { float: 'c', int: 'i', bool: 'b' }[registers];
    for (const [name, words] of Object.entries(bound))
      if (name[0] === letter) file.set(words, 4 * Number(name.slice(1)));
    return file;
  }

  /** A stream of four words an element, for each input that the layout gives. */
  async streams() {
    const { count, indices, first = 0, instances = 1, first_instance = 0 } = this.step;
    const vertices = indices ? Math.max(...indices) + 1 : first + count;
    const streams = [];
    for (const attribute of attributesOf(this.shaders.vertex.reflection)) {
      const [, , name, number, start] = this.#elementOf(attribute) ?? [];
      if (!name) continue;
      const { data, stride, step } = this.step.streams[number];
      const perInstance = step !== undefined;
      const offsets = Array.from({ length: perInstance ? instances : vertices }, (_, i) => {
        const element = perInstance ? first_instance + (step && Math.floor(i / step)) : i;
        return start + element * stride;
      });
      // The shader exchanges red and blue itself.
      const format = parseFormat(name.replace('B8G8R8', 'R8G8B8'));
      const words = decode(format, await readBlob(this.pack, data), offsets);
      streams.push({ attribute, words, perInstance });
    }
    return streams;
  }
}
