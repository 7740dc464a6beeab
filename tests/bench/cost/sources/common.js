/** Joins `format(0)` to `format(count - 1)`, each with a closing `;`. */
export function repeatLines(count, format) {
  return Array.from({ length: count }, (_, index) => `${format(index)};`).join('');
}

/** A template for each of the space-separated `opcodes`, which all take `operands`. */
export function createTemplates(opcodes, operands) {
  return Object.fromEntries(opcodes.split(' ').map((name) => [name, `${name} ${operands}`]));
}

/** The other stages that a pipeline with this stage needs. */
export const PARTNERS = {
  vertex: ['pixel'],
  pixel: ['vertex'],
  geometry: ['vertex', 'pixel'],
  hull: ['vertex', 'domain', 'pixel'],
  domain: ['vertex', 'hull', 'pixel'],
  compute: [],
};

/**
 * Calls `buildStage(stage, genome, code)` for the genome's stage, and for its partners with an empty
 * body.
 */
export function buildStages(buildStage, genome, code) {
  const empty = { body: '', subroutines: '', registerCount: 2 };
  return [
    buildStage(genome.stage, genome, code),
    ...PARTNERS[genome.stage].map((stage) => buildStage(stage, genome, empty)),
  ];
}

/** A float that depends on `index`, so that a compiler cannot merge table entries. */
export function formatFloat(index) {
  return ((index * 7919) % 10007).toFixed(1);
}
