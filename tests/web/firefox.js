// Headless Firefox, driven by geckodriver. WebGL runs on llvmpipe and WebGPU on lavapipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';

import { ROOT, temporaryFolder } from './files.js';

const PROGRAMS = join(ROOT, 'build/tools/firefox/bin');
const SCRIPT_TIMEOUT_MILLISECONDS = 290_000; // fetch() times out after five minutes.

const SOFTWARE_DRIVERS = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  VK_LOADER_DRIVERS_SELECT: '*lvp*',
  GALLIVM_PERF: 'nopt',
};

/** geckodriver's own preferences already disable updates, telemetry and safe browsing. */
const PREFERENCES = {
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  'webgl.force-enabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

/**
 * Resolves to the origin that geckodriver listens on.
 * @param {import('node:stream').Readable} output Its standard output.
 */
function readOrigin(output) {
  return new Promise((resolve, reject) => {
    createInterface({ input: output })
      .on('line', (line) => {
        const address = line.match(/Listening on (127\.0\.0\.1:\d+)/)?.[1];
        if (address) resolve(`http://${address}`);
      })
      .on('close', () =>
        reject(new Error('geckodriver did not start; run .ci/install-tools firefox')),
      );
  });
}

/**
 * Sends one WebDriver command and returns its value.
 * @param {string} method
 * @param {string} url
 * @param {object} [parameters]
 */
async function sendCommand(method, url, parameters) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`Firefox: ${value.error}: ${value.message}`);
  return value;
}

/**
 * @param {string} url The page to open.
 * @returns {Promise<import('./browser.js').Page>}
 */
export async function openInFirefox(url) {
  // Firefox finds OpenGL only through an X server, even when it is headless.
  const command = ['--auto-servernum', join(PROGRAMS, 'geckodriver'), '--host=127.0.0.1'];
  const driver = spawn('xvfb-run', [...command, '--port=0', '--websocket-port=0'], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, HOME: temporaryFolder(), ...SOFTWARE_DRIVERS },
  });
  const stopDriver = () => process.kill(-driver.pid);
  process.prependOnceListener('exit', stopDriver);

  const origin = await readOrigin(driver.stdout);
  const firefoxOptions = {
    binary: join(PROGRAMS, 'FirefoxApp/firefox'),
    args: ['-headless'],
    prefs: PREFERENCES,
  };
  const { sessionId } = await sendCommand('POST', `${origin}/session`, {
    capabilities: {
      alwaysMatch: {
        timeouts: { script: SCRIPT_TIMEOUT_MILLISECONDS },
        'moz:firefoxOptions': firefoxOptions,
      },
    },
  });
  const session = `${origin}/session/${sessionId}`;
  await sendCommand('POST', `${session}/url`, { url });
  return {
    // WebDriver runs a script in a sandbox. window.eval() gives it the page's module loader.
    async evaluate(callback, argument) {
      const expression = `(${callback})(${JSON.stringify(argument)}).then(JSON.stringify)`;
      const script = 'return window.eval(arguments[0]);';
      const json = await sendCommand('POST', `${session}/execute/sync`, {
        script,
        args: [expression],
      });
      return JSON.parse(json);
    },
    async close() {
      await sendCommand('DELETE', session);
      process.off('exit', stopDriver);
      stopDriver();
      await once(driver, 'close');
    },
  };
}
