// The two places where the package runs. Each calls the modules of tests/web/page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from './files.js';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'src/web/package.json'), 'utf8'));

/**
 * @typedef {object} Host
 * @property {(entry: string) => string} moduleOf Of 'sluice' or 'sluice/full', from page/.
 * @property {(module: string, name: string, ...values: unknown[]) => Promise<any>} call
 * @property {() => Promise<void>} close
 */

/** @param {string} condition */
const resolver = (condition) => (entry) =>
  `../../../src/web/${exports[entry.replace('sluice', '.')][condition]}`;

/**
 * Node is first, since Playwright puts a hook on every promise in the process.
 * @type {Record<string, () => Promise<Host>>}
 */
export const HOSTS = {
  Node: async () => ({
    moduleOf: resolver('node'),
    call: async (module, name, ...values) => (await import(`./page/${module}`))[name](...values),
    async close() {},
  }),
  async Chromium() {
    const { openPage } = await import('./browser.js');
    return { moduleOf: resolver('default'), ...(await openPage('chromium')) };
  },
};
