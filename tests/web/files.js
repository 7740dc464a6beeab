// Where the tests find their inputs.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';

export const ROOT = resolve(import.meta.dirname, '../..');
export const SHARED = process.env.SLUICE_SHARED ?? resolve(ROOT, '../shared');
export const BUILD = process.env.SLUICE_BUILD ?? join(ROOT, 'build/release');
export const BROWSER = process.env.SLUICE_BROWSER ?? 'chromium';
export const COMMAND = join(BUILD, 'sluice');

/** For the `skip` option of a test. */
export const LACKS_SHARED = !existsSync(SHARED) && 'there is no ../shared';

/** It goes when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sluice-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** @param {string} folder */
export function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => {
    const path = join(folder, name);
    return { name, path, bytes: readFileSync(path) };
  });
}

/** @param {string} kind Such as 'd3d9'. */
export function realShaders(kind) {
  return filesIn(join(SHARED, 'corpus', kind));
}

/**
 * Selects one item in `period`, by the rules of tests/support/sampling.h.
 * @template Item
 * @param {Item[]} items
 * @param {number} period
 */
export function sample(items, period) {
  const setting = process.env.SLUICE_SAMPLE ?? '0';
  if (setting === 'all') return items;
  if (!/^\d+$/.test(setting))
    throw new Error(`SLUICE_SAMPLE is "${setting}"; expected "all" or an integer`);
  console.error(`Sampling with SLUICE_SAMPLE=${setting}`);
  return items.filter((_, index) => (index + Number(setting)) % period === 0);
}

/** If ../shared is missing and no test fails, the process exits with ctest's status for a skip. */
export function reportMissingShared() {
  const SKIP_EXIT_STATUS = 77;
  if (LACKS_SHARED) process.on('exit', () => (process.exitCode ||= SKIP_EXIT_STATUS));
}
