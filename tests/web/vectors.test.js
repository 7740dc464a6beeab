// Runs execution vectors in the browser. SLUICE_ONLY is a pattern for their names.
// SLUICE_UPDATE=1 runs them all, and rewrites the browser's rows in skips.tsv.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { after, test } from 'node:test';

import { openPage, splitIntoBatches } from './browser.js';
import { BROWSER, LACKS_SHARED, reportMissingShared, ROOT, sample, SHARED } from './files.js';
import { getExpectedSkips, updateSkips } from './skips.js';

/** It expects what a draw that the case lacks left in a target, so no host can pass it. */
const MISTRANSCRIBED = 'vkd3d/shader_input_output_components/ps5/1';

/** Each draw of these makes 1.3 billion stores, which takes minutes. */
const TOO_SLOW = 'd3d11/ps_cs_uav_binding/';

const IS_UPDATE = process.env.SLUICE_UPDATE === '1';

const OWN_PACK = '/tests/runner/packs/passing';

reportMissingShared();

const browser = await openPage(BROWSER);
after(() => browser.close());

/** @param {string} folder */
function readCases(folder) {
  const lines = readFileSync(join(folder, 'cases.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/**
 * @param {string} api
 * @param {object[]} vectors
 */
async function runSharedVectors(api, vectors) {
  const total = { passed: 0, failed: {}, skipped: {} };
  for (const batch of splitIntoBatches(vectors)) {
    const result = await browser.call('vectors.js', 'runCases', api, '/shared/vectors', batch);
    total.passed += result.passed;
    Object.assign(total.failed, result.failed);
    Object.assign(total.skipped, result.skipped);
  }
  return total;
}

for (const api of ['webgl', 'webgpu']) {
  test(`${api}: our own cases`, async () => {
    const cases = readCases(join(ROOT, OWN_PACK));
    const { passed, failed } = await browser.call('vectors.js', 'runCases', api, OWN_PACK, cases);
    assert.deepEqual(failed, {});
    assert.ok(passed >= 15);

    const [wrong] = cases;
    wrong.probes[0].expect[0][4][0] += 1;
    const verdicts = await browser.call('vectors.js', 'runCases', api, OWN_PACK, [wrong]);
    assert.match(verdicts.failed[wrong.name], /resource 0 at/);
  });

  test(`${api}: the shared vectors`, { skip: LACKS_SHARED }, async (context) => {
    const vectors = readCases(join(SHARED, 'vectors')).filter(
      ({ name }) => name !== MISTRANSCRIBED && !name.startsWith(TOO_SLOW),
    );
    const selected = IS_UPDATE
      ? vectors
      : sample(vectors, 31).filter(({ name }) => name.match(process.env.SLUICE_ONLY ?? ''));
    const { passed, failed, skipped } = await runSharedVectors(api, selected);
    context.diagnostic(`${passed} of ${selected.length} pass`);

    const names = selected.map(({ name }) => name);
    if (IS_UPDATE) updateSkips(`${api}@${BROWSER}`, names, skipped);
    assert.deepEqual(failed, {});
    assert.deepEqual(skipped, getExpectedSkips(`${api}@${BROWSER}`, names));
    assert.ok(passed > 0);
  });
}
