// Turns a genome and a scale into the shaders of one pipeline.
//
// A genome names a source format, a stage, a few sizes and a list of segments. A segment is a unit
// (`statements` inside the blocks `inner`) that grows with the scale, inside the blocks `outer`.
//
// In a template, `;` separates lines, and these are substituted:
//   $d  the next temporary, with a write mask   $D  the same, without the mask
//   $a  the previous result                     $b  an older result
//   $t  a scratch register                      $c  a counter for the current nesting depth
//   $n  a number that differs at each use       $k  `$n` modulo the array size
//   $x  the number of an indexable array        $i  the genome's literal iteration count
//   $l  the number of a new subroutine, which the block's body goes into
import d3d9 from './sources/d3d9.js';
import dxbc from './sources/dxbc.js';
import tgsi from './sources/tgsi.js';

export const SOURCES = { dxbc, d3d9, tgsi };

/** How a segment grows: in a row, by nesting, as cases of a switch, or as a binary call tree. */
export const GROWTHS = ['sequence', 'nesting', 'cases', 'calls'];

const MAX_COUNTERS = 8;

class Generator {
  lines = [];
  subroutines = [];
  serial = 0;
  depth = 0;

  constructor(genome) {
    this.genome = genome;
    this.source = SOURCES[genome.source];
  }

  append(template, label) {
    const { temporaries, components, arraySize, arrayCount, iterations } = this.genome;
    const { register } = this.source;
    const n = template.includes('$d') || template.includes('$D') ? ++this.serial : this.serial;
    const mask = '.xyzw'.slice(0, components + 1);
    const values = {
      D: register(n % temporaries),
      d: register(n % temporaries) + mask,
      a: register((n + temporaries - (/\$d/i.test(template) ? 1 : 0)) % temporaries),
      b: register((n + (temporaries >> 1)) % temporaries),
      t: register(temporaries),
      c: register(temporaries + 1 + (this.depth % MAX_COUNTERS)),
      n: this.lines.length,
      k: n % arraySize,
      x: (n >> 1) % arrayCount,
      i: iterations,
      l: label,
    };
    this.lines.push(template.replace(/\$(\w)/g, (_, name) => values[name]));
  }

  /** Returns the label of a new subroutine. Callers come before their callees. */
  defineSubroutine(appendBody) {
    const callerLines = this.lines;
    const label = this.subroutines.push((this.lines = [])) - 1;
    this.append(this.source.subroutine[0], label);
    appendBody();
    this.append(this.source.subroutine[1]);
    this.lines = callerLines;
    return label;
  }

  appendInBlocks(names, appendBody) {
    if (names.length === 0) return appendBody();
    const [opening, closing] = this.source.blocks[names[0]];
    const appendInner = () => {
      this.depth++;
      this.appendInBlocks(names.slice(1), appendBody);
      this.depth--;
    };
    if (opening.includes('$l')) return this.append(opening, this.defineSubroutine(appendInner));
    this.append(opening);
    appendInner();
    this.append(closing);
  }

  appendSegment({ outer, inner, statements, growth }, count) {
    const { source } = this;
    const appendUnit = (appendRest = () => {}) =>
      this.appendInBlocks(inner, () => {
        for (const name of statements) this.append(source.statements[name]);
        appendRest();
      });
    const appendNested = (left) => appendUnit(() => left > 1 && appendNested(left - 1));
    const appendCalls = (left) => {
      if (left < 2) return appendUnit();
      const label = this.defineSubroutine(() => appendCalls(left >> 1));
      for (let i = 0; i < 2; i++) this.append(source.blocks.call[0], label);
      if (left % 2) appendUnit();
    };
    this.appendInBlocks(outer, () => {
      const cases = growth === 'cases' && source.cases;
      if (growth === 'nesting') return appendNested(Math.min(count, 65));
      if (growth === 'calls') return appendCalls(count);
      if (cases) this.append(cases.opening);
      for (let i = 0; i < count; i++) {
        if (cases) this.append(cases.label, i);
        appendUnit();
        if (cases) this.append(cases.jump);
      }
      if (cases) this.append(cases.closing);
    });
  }
}

/** Returns the assembly text of each stage, with the genome's own stage first. */
export function generatePipeline(genome, scale) {
  const generator = new Generator(genome);
  const { source } = generator;
  const registers = Array.from({ length: genome.temporaries }, (_, i) => source.register(i));
  generator.lines.push(...registers.map(source.initialize));
  for (const segment of genome.segments)
    generator.appendSegment(segment, Math.ceil(scale * segment.weight));
  generator.lines.push(...registers.slice(1).map(source.accumulate));
  const code = {
    body: generator.lines.join(';'),
    subroutines: generator.subroutines.flat().join(';'),
    registerCount: genome.temporaries + 1 + MAX_COUNTERS,
  };
  return source.buildPipeline(genome, code).map((text) => `${text.replace(/;+ */g, '\n')}\n`);
}
