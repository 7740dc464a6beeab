// What sluice accepts for a browser must compile there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import process from 'node:process';
import { after, test } from 'node:test';

import { load } from '../../src/web/lib/full.js';
import { openPage, splitIntoBatches } from './browser.js';
import {
  BROWSER,
  COMMAND,
  filesIn,
  LACKS_SHARED,
  realShaders,
  reportMissingShared,
  ROOT,
  sample,
} from './files.js';

reportMissingShared();

const browser = await openPage(BROWSER);
after(() => browser.close());
const sluice = await load();

/**
 * @param {import('node:test').TestContext} context
 * @param {string} api
 * @param {{name: string, bytes: Uint8Array}[]} shaders
 */
async function compile(context, api, shaders, options = {}) {
  const encoded = shaders.map(({ name, bytes }) => [name, Buffer.from(bytes).toString('base64')]);
  const [refused, invalid] = [[], []];
  let compiled = 0;
  for (const batch of splitIntoBatches(encoded)) {
    const named = Object.fromEntries(batch);
    const result = await browser.call('compile.js', 'compileAll', api, named, options);
    compiled += result.compiled;
    refused.push(...result.refused);
    invalid.push(...result.invalid);
  }
  context.diagnostic(`${compiled} compile, ${refused.length} refused, ${invalid.length} invalid`);
  assert.deepEqual(invalid, []);
  assert.ok(compiled > 0);
  return refused;
}

const seeds = ['seeds', 'dxbc']
  .flatMap((folder) => filesIn(join(ROOT, 'corpus', folder)))
  .map(({ name, bytes }) => ({ name, bytes: sluice.assemble(bytes) }));

const generated = Array.from({ length: Number(process.env.SLUICE_SHADERS ?? 37) }, (_, seed) => ({
  name: `seed ${seed}`,
  bytes: execFileSync(COMMAND, ['generate', '--bytecode', '--length=12', `--seed=${seed}`]),
}));

const BUSY_STATE = {
  fog: 'exp',
  alphaTest: 'greater',
  clipPlanes: [0, 5],
  singleSampled: true,
  samplers: { 0: { projected: true, lodBias: true }, 1: { swizzle: 'rrr1' } },
};

for (const api of ['webgl', 'webgl2', 'webgpu']) {
  test(`${api}: our own shaders`, async (context) => {
    await compile(context, api, seeds);
    await compile(context, api, generated, BUSY_STATE);
  });

  test(`${api}: real Direct3D 9`, { skip: LACKS_SHARED }, async (context) => {
    const refused = await compile(context, api, sample(realShaders('d3d9'), 23));
    const expected = api === 'webgl' ? /essl100 cannot express .*(volume|centroid)/i : /^$/;
    for (const reason of refused) assert.match(reason, expected);
  });

  test(`${api}: real DXBC`, { skip: LACKS_SHARED }, async (context) => {
    await compile(context, api, sample(realShaders('dxbc'), 41), { unboundedRangeSize: 2 });
  });
}
