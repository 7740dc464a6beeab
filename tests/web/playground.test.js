// The playground, as one file with no network. SLUICE_SCREENSHOT names a picture to save.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { after, beforeEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

import { load } from '../../src/web/lib/full.js';
import { launch } from './browser.js';
import { ROOT, temporaryFolder } from './files.js';

const outDir = temporaryFolder();
await build({ root: join(ROOT, 'src/web/playground'), build: { outDir } });
const sluice = await load();
const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ offline: true });
page.setDefaultTimeout(60_000);
const faults = [];
page.on('pageerror', (error) => faults.push(error));
after(() => assert.deepEqual(faults, []));

const pixelStage = page.getByRole('region', { name: 'Pixel shader', exact: true });
const source = page.getByLabel('Pixel shader: assembly');
const result = page.getByLabel('Pixel shader: result');
const drawn = (profile) => page.getByText(`Drawn from ${profile}.`).waitFor();

beforeEach(async () => {
  await page.setViewportSize({ width: 1400, height: 860 });
  await page.goto(pathToFileURL(join(outDir, 'index.html')).href);
  await drawn('essl300');
});

/** The colours of a 16 by 16 grid over the picture. A redraw comes first, as WebGPU keeps none. */
function picture() {
  return page.evaluate(() => {
    document.querySelector('#constants input')?.dispatchEvent(new Event('input'));
    const copy = new OffscreenCanvas(16, 16).getContext('2d');
    copy.imageSmoothingEnabled = false;
    copy.drawImage(document.querySelector('canvas:not([hidden])'), 0, 0, 16, 16);
    return [...copy.getImageData(0, 0, 16, 16).data];
  });
}

async function centre() {
  return (await picture()).slice(4 * (8 * 16 + 8)).slice(0, 3);
}

function openFile(bytes) {
  const file = {
    name: 'shader.bin',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(bytes),
  };
  return page.getByLabel('Pixel shader: open a file').setInputFiles(file);
}

test('each example draws, and alike in both APIs', async () => {
  if (process.env.SLUICE_SCREENSHOT) await page.screenshot({ path: process.env.SLUICE_SCREENSHOT });
  for (const example of await page.locator('#example option').allTextContents()) {
    await page.locator('#example').selectOption(example);
    const pictures = [];
    for (const [api, profile] of Object.entries({ webgpu: 'wgsl', webgl: 'essl300' })) {
      await page.locator('#api').selectOption(api);
      await drawn(profile);
      pictures.push(await picture());
    }
    const different = pictures[0].filter((value, i) => Math.abs(value - pictures[1][i]) > 8);
    assert.ok(new Set(pictures[0]).size > 6, example);
    assert.ok(different.length < 30, `${example}: ${different.length} values differ`);
  }
});

test('typed assembly draws its constants, which the keyboard edits', async () => {
  await source.fill('ps_2_0\nmov oC0, c7');
  await page.getByLabel('ps c7.x').focus();
  for (const value of ['1', '0.2', '0']) {
    await page.keyboard.press('Control+A');
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
  assert.deepEqual(await centre(), [255, 51, 0]);
  assert.match(await pixelStage.getByRole('status').textContent(), /^ps_2_0: 1 instruction.* µs$/);
});

test('the keyboard reaches every control, and changes the view', async () => {
  await page.locator('summary').focus();
  await page.keyboard.press('Enter');
  await page.locator('#example').focus();
  const controls = page.locator(
    'select:visible, textarea, summary, pre, input:not([type=radio]:not(:checked))',
  );
  for (const control of await controls.all()) {
    assert.ok(await control.evaluate((each) => each === document.activeElement));
    await page.keyboard.press('Tab');
  }
  await pixelStage.getByLabel('Output').focus();
  await page.keyboard.press('ArrowRight');
  assert.match(await result.textContent(), /^ +ps_2_0/);
  await page.keyboard.press('ArrowRight');
  assert.equal(JSON.parse(await result.textContent()).stage, 'pixel');
});

test('the profile and the state change the output', async () => {
  await page.locator('#profile').selectOption('hlsl');
  await page.locator('summary').click();
  await page.getByLabel('Fog').selectOption('linear');
  const { code } = sluice.translate(await source.inputValue(), { profile: 'hlsl', fog: 'linear' });
  assert.equal(await result.textContent(), code);
});

test('a refusal is marked at its instruction', async () => {
  await source.fill('ps_2_0\nmov r0, c0\nadd r99, r0, r0\nmov oC0, r0');
  assert.equal(await result.locator('mark').textContent(), 'add r99, r0, r0');
  await page.getByText(/^Not drawn/).waitFor();

  await page.locator('#profile').selectOption('arb1');
  await openFile(sluice.assemble('ps_3_0\ndcl_texcoord v0\ndsx r0, v0\nmov oC0, r0'));
  await result.locator('mark', { hasText: 'dsx r0, v0' }).waitFor();
});

test('a dropped file opens, and its names stay text', async () => {
  const bytes = readFileSync(join(ROOT, 'corpus/binary/vs_2_0-table.bin'));
  const { variables } = sluice.translate(bytes).reflection;
  const { name } = variables.find((each) => each.set === 'float' && each.name.length >= 3);
  bytes.write('<i>', bytes.indexOf(`${name}\0`));
  const dataTransfer = await page.evaluateHandle(
    (values) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(values)], 'table.vs'));
      return transfer;
    },
    [...bytes],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await page.locator('#constants').getByText('<i>').first().waitFor();
  await page.getByLabel('Reflection').first().check();
  assert.match(await page.getByLabel('Vertex shader: result').textContent(), /"<i>/);
  assert.equal(await page.locator('i').count(), 0);
});

test('an effect draws, and its parameters choose the shader', async () => {
  await openFile(readFileSync(join(ROOT, 'corpus/binary/sample.fxb')));
  await page.getByLabel('Mode.x').fill('1');
  await page.getByLabel('Tint.y').fill('0.2');
  assert.match(await source.inputValue(), /mov oC0, c2/);
  assert.deepEqual(await centre(), [255, 51, 64]);
  await page.locator('#pass').selectOption('Main: Fixed');
  assert.match(await source.inputValue(), /no pixel shader/);
});

test('a narrow screen needs no sideways scrolling', async () => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.locator('summary').click();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
