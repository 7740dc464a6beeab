// Random genomes, and mutations of them. generate.js says what a genome means.
import { GROWTHS, SOURCES } from './generate.js';

/** `wgsl` stands for Dawn and `spirv` for lavapipe. The others run on llvmpipe. */
const PROFILES = {
  d3d9: ['glsl450', 'glsl120', 'essl100', 'essl300', 'spirv', 'spirv', 'wgsl', 'wgsl'],
  dxbc: ['glsl450', 'spirv', 'wgsl'],
  tgsi: ['glsl450', 'spirv', 'wgsl'],
};

/** The values of each size. The first is the usual one. */
const SIZES = {
  temporaries: [4, 1, 2, 8, 16, 31, 64, 200, 480, 2048],
  components: [4, 1, 2, 3],
  arraySize: [16, 2, 4, 32, 64, 128, 200, 256, 320, 512, 1024, 4096],
  arrayCount: [1, 2, 8, 32],
  iterations: [4, 2, 7, 16, 31, 32],
  varyings: [2, 1, 8, 15, 30],
  groupSize: [8, 1, 64, 256],
};

const MAX_SEGMENTS = 3;

export class Breeder {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** A seeded number from 0 up to 1. */
  getRandom() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  pickItem(items) {
    return items[Math.floor(this.getRandom() * items.length)];
  }

  #pickNames(templates, counts) {
    const length = this.pickItem(counts);
    return Array.from({ length }, () => this.pickItem(Object.keys(templates)));
  }

  #createSegment({ statements, blocks }) {
    return {
      statements: this.#pickNames(statements, [1, 1, 1, 2, 3]),
      inner: this.#pickNames(blocks, [0, 0, 0, 1, 1, 2]),
      outer: this.#pickNames(blocks, [0, 0, 0, 1, 3]),
      growth: this.pickItem(['sequence', 'sequence', 'sequence', ...GROWTHS]),
      weight: 1,
    };
  }

  createGenome() {
    const name = this.pickItem(['dxbc', 'dxbc', 'dxbc', 'tgsi', 'd3d9']);
    const source = SOURCES[name];
    const genome = {
      source: name,
      stage: this.pickItem(source.stages),
      profile: this.pickItem(PROFILES[name]),
      segments: [this.#createSegment(source)],
    };
    for (const [size, values] of Object.entries(SIZES))
      genome[size] = this.getRandom() < 0.7 ? values[0] : this.pickItem(values);
    genome.temporaries = Math.min(genome.temporaries, source.maxTemporaries);
    return genome;
  }

  mutateGenome(parent) {
    const genome = structuredClone(parent);
    const source = SOURCES[genome.source];
    const segment = this.pickItem(genome.segments);
    const size = this.pickItem(Object.keys(SIZES));
    const list = this.pickItem(['statements', 'inner', 'outer']);
    const templates = list === 'statements' ? source.statements : source.blocks;
    const index = Math.floor(this.getRandom() * segment[list].length);
    const mutations = [
      () => (genome[size] = this.pickItem(SIZES[size])),
      () => (genome[size] = this.pickItem(SIZES[size])),
      () => (genome.stage = this.pickItem(source.stages)),
      () => (genome.profile = this.pickItem(PROFILES[genome.source])),
      () => (segment.growth = this.pickItem(GROWTHS)),
      () => (segment.weight = genome.segments.length > 1 ? this.pickItem([0.1, 0.3, 3, 10]) : 1),
      () => segment[list].splice(index, this.pickItem([0, 1]), ...this.#pickNames(templates, [1])),
      () => segment[list].splice(index, 1),
      () => genome.segments.unshift(this.#createSegment(source)),
    ];
    for (let count = this.pickItem([1, 1, 2]); count > 0; count--) this.pickItem(mutations)();
    genome.segments.length = Math.min(genome.segments.length, MAX_SEGMENTS);
    genome.temporaries = Math.min(genome.temporaries, source.maxTemporaries);
    return genome;
  }
}
