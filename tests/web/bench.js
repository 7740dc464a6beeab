// Times the package beside the native library, on the real shaders that a profile accepts.
// The two alternate, and each keeps its best round. Usage: node bench.js [PROFILE...]
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';

import { BUILD, realShaders } from './files.js';
import { HOSTS } from './hosts.js';

const ROUNDS = Number(process.env.SLUICE_ROUNDS ?? 15);

/** Over all the shaders in a round: enough for a page's coarse clock, and to collect garbage. */
const PASSES = 5;

/**
 * @param {() => Promise<number>} ours
 * @param {() => Promise<number>} native
 */
async function bestOf(ours, native) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    best[0] = Math.min(best[0], await ours());
    best[1] = Math.min(best[1], await native());
  }
  return best;
}

/**
 * Gives the count of shaders, and then the nanoseconds of the package and of the library: for the
 * code, and for the reflection too.
 * @param {import('./hosts.js').Host} host
 * @param {string} entry
 * @param {string} profile
 * @param {string} kind
 */
async function race(host, entry, profile, kind) {
  const shaders = realShaders(kind);
  const encoded = shaders.map(({ bytes }) => bytes.toString('base64'));
  const places = await host.call('timing.js', 'prepare', host.moduleOf(entry), profile, encoded);
  const paths = places.map((place) => shaders[place].path);
  if (paths.length === 0) return [0, 0, 0, 0, 0];
  const native = spawn(join(BUILD, 'web-native'), [profile, String(PASSES), ...paths]);
  const replies = createInterface({ input: native.stdout })[Symbol.asyncIterator]();

  const times = [];
  for (const task of ['code', 'reflection']) {
    const best = await bestOf(
      () => host.call('timing.js', 'timeRound', PASSES, task === 'reflection'),
      async () => {
        native.stdin.write(`${task}\n`);
        return Number((await replies.next()).value);
      },
    );
    times.push(...best.map((time) => time / PASSES));
  }
  native.stdin.end();
  return [paths.length, ...times];
}

/**
 * @param {string} title
 * @param {number[]} row From race().
 */
function print(title, [count, code, nativeCode, reflection, nativeReflection]) {
  const each = (time) => (time / count / 1e3).toFixed(2);
  const pair = (ours, native) =>
    `${each(ours)} us, native ${each(native)} (${(ours / native).toFixed(2)}x)`;
  if (count > 0)
    console.log(
      `${title}, ${count}: ${pair(code, nativeCode)}; with reflection ${pair(reflection, nativeReflection)}`,
    );
}

const profiles = process.argv.length > 2 ? process.argv.slice(2) : ['essl300', 'wgsl', 'spirv'];
for (const [name, open] of Object.entries(HOSTS)) {
  const host = await open();
  for (const entry of ['sluice', 'sluice/full']) {
    for (const profile of profiles) {
      const d3d9 = await race(host, entry, profile, 'd3d9');
      const dxbc = await race(host, entry, profile, 'dxbc');
      const all = d3d9.map((figure, place) => figure + dxbc[place]);
      for (const [kind, row] of Object.entries({ d3d9, dxbc, all }))
        print(`${name}, ${entry}, ${profile}, ${kind}`, row);
    }
  }
  await host.close();
}
