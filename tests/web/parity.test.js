// Both entries give what the native library gives, to the byte, and their memory does not grow.
// The command records the digests.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';

import * as full from '../../src/web/lib/node/full.js';
import * as small from '../../src/web/lib/node/index.js';
import {
  COMMAND,
  filesIn,
  realShaders,
  reportMissingShared,
  ROOT,
  sample,
  temporaryFolder,
} from './files.js';
import { HOSTS } from './hosts.js';

reportMissingShared();

const paths = [
  ...['seeds', 'dxbc', 'tgsi'].map((kind) => join(ROOT, 'corpus', kind)),
  ...sample(['d3d9', 'dxbc', 'tgsi'].flatMap(realShaders), 4).map(({ path }) => path),
];
const pack = join(temporaryFolder(), 'native.jsonl.gz');
execFileSync(COMMAND, ['regress', 'record', '-o', pack, ...paths]);
const lines = gunzipSync(readFileSync(pack)).toString().trim().split('\n');
const cases = lines.slice(1, -1).map((line) => JSON.parse(line));

const tools = await full.load();
const { profiles: smallProfiles } = await small.load();

/** @param {Uint8Array} text */
const assembled = (text) => Buffer.from(tools.assemble(text)).toString('base64');

const fullCases = cases.map((each) => {
  return { ...each, results: each.results.filter(({ profile }) => profile !== 'reflect') };
});

/** The small entry reads no text, and a refusal of assembled text has another offset. */
const smallCases = cases
  .filter(({ name }) => !name.includes('/tgsi/'))
  .map(({ name, input, results }) => {
    const isText = name.endsWith('.asm');
    return {
      name,
      input: isText ? assembled(Buffer.from(input, 'base64')) : input,
      results: results.filter(
        ({ profile, verdict }) => smallProfiles.includes(profile) && (verdict === 'ok' || !isText),
      ),
    };
  });

/**
 * Each native result, with the name of its shader, and what the package found.
 * @param {import('./hosts.js').Host} host
 * @param {string} entry
 * @param {typeof cases} shaders
 */
async function compare(host, entry, shaders) {
  const requests = shaders.map(({ input, results }) => {
    return { input, profiles: results.map(({ profile }) => profile) };
  });
  const found = await host.call('corpus.js', 'resultsOf', host.moduleOf(entry), requests);
  return shaders.flatMap(({ name, results }, shader) =>
    results.map((result, place) => ({ ...result, name, found: found[shader][place] })),
  );
}

function assertSame({ name, verdict, sha256, offset = 0, message, found }) {
  assert.equal(found, verdict === 'ok' ? sha256 : `${verdict} at ${offset}: ${message}`, name);
}

for (const [hostName, open] of Object.entries(HOSTS)) {
  await test(hostName, async (suite) => {
    const host = await open();
    suite.after(() => host.close());

    await suite.test('sluice/full', async (context) => {
      const results = await compare(host, 'sluice/full', fullCases);
      results.forEach(assertSame);
      context.diagnostic(`${results.length} results of ${fullCases.length} shaders`);
      assert.ok(results.length > 1000);
    });

    await suite.test('sluice, but for what it leaves out by name', async (context) => {
      let [compared, leftOut] = [0, 0];
      for (const result of await compare(host, 'sluice', smallCases)) {
        if (/^unsupported .*this build/.test(result.found)) {
          // Of these profiles, only essl320 has the stages that a browser lacks.
          assert.ok(result.verdict !== 'ok' || result.profile === 'essl320', result.name);
          leftOut++;
        } else {
          assertSame(result);
          compared++;
        }
      }
      context.diagnostic(`${compared} results, and ${leftOut} left out`);
      assert.ok(compared > 100);
    });

    await suite.test('memory is flat over 100,000 translations', async () => {
      const inputs = ['seeds', 'dxbc']
        .flatMap((folder) => filesIn(join(ROOT, 'corpus', folder)))
        .map(({ bytes }) => assembled(bytes));
      const module = host.moduleOf('sluice');
      const [before, after] = await host.call('corpus.js', 'memorySizes', module, inputs, 100_000);
      assert.ok(before > 0);
      assert.equal(after, before);
    });
  });
}
