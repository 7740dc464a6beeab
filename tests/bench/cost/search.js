// Searches for the accepted shaders that cost a driver most. docs/driver-cost.md has the command.
// Prints a line of JSON for each measurement at the default limit, and then each driver's worst.
// The exit status is 1 if any is over the bound.
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

import { generatePipeline } from './generate.js';
import { Breeder } from './genome.js';
import { Meter } from './measure.js';

const BOUND = { seconds: 10, mebibytes: 1024 };
const MAX_SCALE = 2 ** 15;

/** Candidates are first measured at this limit, a quarter of the default, which is much quicker. */
const SCREENING_LIMIT = 4096;
/** The share of screened candidates that is also measured at the default limit. */
const PROMOTED_SHARE = 0.15;
/** The share of candidates that are random, and not mutations. */
const FRESH_SHARE = 0.75;
const TOURNAMENT_SIZE = 4;

const { values: options } = parseArgs({
  options: {
    build: { type: 'string', default: 'build/release' },
    mesa: { type: 'string', default: 'build/tools/mesa' },
    minutes: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
    // The output of an earlier search, whose genomes are measured first.
    resume: { type: 'string' },
  },
});

using scratch = mkdtempDisposableSync(path.join(tmpdir(), 'sluice-search-'));
const paths = {
  buildDirectory: path.resolve(options.build),
  mesaPrefix: path.resolve(options.mesa),
  scratchDirectory: scratch.path,
};
const screeningMeter = new Meter({ ...paths, limit: SCREENING_LIMIT });
const defaultMeter = new Meter({ ...paths, limit: 0 });
const breeder = new Breeder(Number(options.seed));

function getDriver({ profile }) {
  return { spirv: 'lavapipe', wgsl: 'Dawn' }[profile] ?? 'llvmpipe';
}

/** The largest scale that sluice accepts, to within 2%, or 0. No driver runs for this. */
function findMaxScale(meter, genome) {
  const isAccepted = (scale) =>
    !meter.checkShader(genome.profile, generatePipeline(genome, scale)[0]);
  let [accepted, rejected] = [0, 1];
  while (rejected <= MAX_SCALE && isAccepted(rejected))
    [accepted, rejected] = [rejected, 4 * rejected];
  while (accepted < MAX_SCALE && rejected - accepted > Math.max(1, accepted / 50)) {
    const middle = (accepted + rejected) >> 1;
    if (isAccepted(middle)) accepted = middle;
    else rejected = middle;
  }
  return accepted;
}

/** A score of 1 is the bound. Returns undefined if sluice or the driver rejects the pipeline. */
function measureGenome(meter, genome) {
  const scale = findMaxScale(meter, genome);
  if (scale === 0) return undefined;
  const usage = meter.measureFirstDraw(genome.profile, generatePipeline(genome, scale));
  if (usage.error) return undefined;
  const shares = Object.entries(BOUND).map(([name, bound]) => usage[name] / bound);
  return { score: usage.signal ? 2 : Math.max(...shares), ...usage, scale, genome };
}

const screened = { llvmpipe: [], lavapipe: [], Dawn: [] };
const measured = { llvmpipe: [], lavapipe: [], Dawn: [] };

function measureAtDefaultLimit(genome) {
  let result = measureGenome(defaultMeter, genome);
  if (!result) return;
  // Other load on the machine can double CPU time, so a result over the bound is measured again.
  const repeated = result.score >= 1 && measureGenome(defaultMeter, genome);
  if (repeated && repeated.score < result.score) result = repeated;
  measured[getDriver(genome)].push(result);
  console.log(JSON.stringify(result));
}

function evaluateGenome(genome) {
  const result = measureGenome(screeningMeter, genome);
  // Its arrays alone may exceed the screening limit.
  if (!result) return measureAtDefaultLimit(genome);
  const rivals = screened[getDriver(genome)];
  rivals.push(result);
  const rank = rivals.filter(({ score }) => score > result.score).length;
  if (rank < PROMOTED_SHARE * rivals.length) measureAtDefaultLimit(genome);
}

function findWorst(results) {
  return results.reduce((worst, result) => (result.score > worst.score ? result : worst));
}

function proposeGenome() {
  const parents = breeder.pickItem(Object.values(measured));
  if (parents.length < 4 || breeder.getRandom() < FRESH_SHARE) return breeder.createGenome();
  const entrants = Array.from({ length: Math.min(TOURNAMENT_SIZE, parents.length >> 1) }, () =>
    breeder.pickItem(parents),
  );
  return breeder.mutateGenome(findWorst(entrants).genome);
}

const deadline = Date.now() + 60_000 * Number(options.minutes);
const earlierLines = options.resume ? readFileSync(options.resume, 'utf8').split('\n') : [];
for (const line of earlierLines.filter(Boolean)) measureAtDefaultLimit(JSON.parse(line).genome);
const tried = new Set();
while (Date.now() < deadline) {
  const genome = proposeGenome();
  // Many mutations change nothing that reaches the driver.
  const key = defaultMeter.hashTranslation(genome.profile, generatePipeline(genome, 3)[0]);
  if (!tried.has(key)) evaluateGenome(genome);
  tried.add(key);
}

for (const [driver, results] of Object.entries(measured)) {
  const worst = results.length > 0 ? findWorst(results) : undefined;
  const counts = `${screened[driver].length} screened, ${results.length} at the default limit`;
  console.error(`${driver}: ${counts}; the worst: ${JSON.stringify(worst)}`);
  if (!worst || worst.score >= 1) process.exitCode = 1;
}
