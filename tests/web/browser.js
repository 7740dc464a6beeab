// A page in a headless browser, served on loopback. Chromium runs ANGLE and Tint on SwiftShader.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';

import { ROOT, SHARED } from './files.js';
import { openInFirefox } from './firefox.js';

/**
 * @typedef {object} Page
 * @property {(callback: (argument: any) => unknown, argument: unknown) => Promise<any>} evaluate
 * @property {() => Promise<void>} close Also closes the browser.
 */

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu-watchdog',
  '--enable-features=Vulkan',
  '--enable-unsafe-swiftshader',
  '--enable-unsafe-webgpu',
  '--use-angle=swiftshader',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

export function launch() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  return chromium.launch({ executablePath, args: FLAGS });
}

/** @param {Record<string, string>} folders By the first part of a URL's path. */
async function serve(folders) {
  const handlers = new Map(
    Object.entries(folders)
      .filter(([, folder]) => existsSync(folder))
      .map(([name, folder]) => [name, sirv(folder, { dev: true })]),
  );
  const server = createServer((request, response) => {
    const [, first, ...rest] = request.url.split('/');
    request.url = `/${rest.join('/')}`;
    if (handlers.has(first)) return handlers.get(first)(request, response);
    response.setHeader('Content-Type', 'text/html').end('<!doctype html><title>sluice</title>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/**
 * @param {string} url
 * @returns {Promise<Page>}
 */
async function openInChromium(url) {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(url);
  return { evaluate: page.evaluate.bind(page), close: () => browser.close() };
}

const BROWSERS = { chromium: openInChromium, firefox: openInFirefox };

/**
 * Opens an empty page, which can import from src/ and tests/ and fetch from ../shared.
 * @param {keyof BROWSERS} browserName
 */
export async function openPage(browserName) {
  const server = await serve({
    src: join(ROOT, 'src'),
    tests: join(ROOT, 'tests'),
    shared: SHARED,
  });
  const page = await BROWSERS[browserName](`http://127.0.0.1:${server.address().port}/`);
  return {
    /**
     * Calls a function of a module in tests/web/page.
     * @param {string} module
     * @param {string} name
     * @param {...unknown} values
     */
    call: (module, name, ...values) =>
      page.evaluate(
        async ([url, name, json]) => (await import(url))[name](...JSON.parse(json)),
        [`/tests/web/page/${module}`, name, JSON.stringify(values)],
      ),
    async close() {
      await page.close();
      server.close();
    },
  };
}

/**
 * Splits the inputs of a long job, so that no call into the page exceeds the script timeout.
 * @template Item
 * @param {Item[]} items
 */
export function* splitIntoBatches(items) {
  const BATCH_SIZE = 50;
  for (let start = 0; start < items.length; start += BATCH_SIZE)
    yield items.slice(start, start + BATCH_SIZE);
}
