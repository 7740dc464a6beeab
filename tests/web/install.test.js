// What a user does: installs the tarball in an empty folder, and imports it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { after, test } from 'node:test';
import { build, createServer, preview } from 'vite';

import { launch } from './browser.js';
import { COMMAND, ROOT, temporaryFolder } from './files.js';

const folder = temporaryFolder();
const run = (program, ...rest) => execFileSync(program, rest, { cwd: folder }).toString();

// The modules are built already, and other tests are reading them.
run('npm', 'pack', '--silent', '--ignore-scripts', join(ROOT, 'src/web'));
const [tarball] = readdirSync(folder);
writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
run('npm', 'install', '--silent', '--offline', '--no-audit', `./${tarball}`);
cpSync(join(import.meta.dirname, 'app'), folder, { recursive: true });
run(COMMAND, 'assemble', '-o', 'lit.ps', join(ROOT, 'examples/lit.ps.asm'));
const expected = run(COMMAND, 'translate', '-p', 'wgsl', 'lit.ps');

const browser = await launch();
after(() => browser.close());

async function checkPage(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator('#page:not(:empty)').textContent(), expected);
    assert.equal(await page.locator('#worker:not(:empty)').textContent(), expected);
  } finally {
    await server.close();
  }
}

const local = { host: '127.0.0.1', port: 0 };
const project = {
  root: folder,
  configFile: false,
  logLevel: 'error',
  server: local,
  preview: local,
};

test('in Node', () => {
  assert.equal(run(process.execPath, 'node.js', 'lit.ps'), expected);
});

test("under Vite's development server", async () => {
  await checkPage(await (await createServer(project)).listen());
});

test("in Vite's build", async () => {
  await build(project);
  await checkPage(await preview(project));
});

function assertTyped(...files) {
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2025'];
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  const { status, stdout } = spawnSync(tsc, [...flags, ...files], { cwd: folder });
  assert.deepEqual([stdout.toString(), status], ['', 0]);
}

test('in TypeScript', () => assertTyped('typed.ts'));

test("the docs' examples agree with the types", () => {
  const examples = ['docs/web.md', 'src/web/README.md'].flatMap((page) =>
    readFileSync(join(ROOT, page), 'utf8').match(/(?<=^```js\n)[^]*?(?=^```)/gm),
  );
  const files = examples.map((example, place) => {
    writeFileSync(join(folder, `example-${place}.ts`), example);
    return `example-${place}.ts`;
  });
  assertTyped('given.d.ts', ...files);
});
