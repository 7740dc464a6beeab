// Runs cases from a pack of execution vectors.
import { Draw } from './draws.js';
import { Skip } from './formats.js';
import { checkProbe, clear, createResource } from './resources.js';

/**
 * @param {{options: object, run: (draw: Draw) => Promise<void>}} api
 * @param {string} pack
 * @param {object} vector
 */
async function runCase(api, pack, { model, resources: descriptions, steps, probes }) {
  const resources = await Promise.all(descriptions.map((each) => createResource(pack, each)));
  for (const step of steps) {
    if (step.op === 'clear') {
      clear(resources, step);
    } else {
      const draw = new Draw({ pack, model, resources }, step);
      await draw.translate(api.options);
      await api.run(draw);
    }
  }
  for (const probe of probes) checkProbe(resources, probe);
}

/**
 * @param {'webgl' | 'webgpu'} name
 * @param {string} pack Its URL.
 * @param {object[]} vectors
 */
export async function runCases(name, pack, vectors) {
  const api = await import(`./run-${name}.js`);
  const verdicts = { passed: 0, failed: {}, skipped: {} };
  for (const vector of vectors) {
    try {
      await runCase(api, pack, vector);
      verdicts.passed++;
    } catch (error) {
      const reason = error.reason ?? error.message;
      if (error instanceof Skip) verdicts.skipped[vector.name] = reason;
      else if (error.code === 'unsupported')
        verdicts.skipped[vector.name] = `rejected: ${reason.replace(/.*cannot express |;.*/g, '')}`;
      else verdicts.failed[vector.name] = reason;
    }
  }
  return verdicts;
}
