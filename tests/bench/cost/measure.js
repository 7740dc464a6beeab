// Asks sluice whether it accepts a shader, and measures a driver in a child process.
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { globSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const MAX_CPU_SECONDS = 15;
const MAX_DATA_BYTES = 4 * 2 ** 30;
const MAX_OUTPUT_BYTES = 2 ** 28;

const environment = { ...process.env, MESA_SHADER_CACHE_DISABLE: 'true' };

export class Meter {
  /**
   * `mesaPrefix` has the lavapipe for Dawn, which rejects that of Mesa 22.3. `limit` is
   * inlined_instructions, or 0 for its default.
   */
  constructor({ buildDirectory, scratchDirectory, mesaPrefix, limit }) {
    Object.assign(this, { buildDirectory, scratchDirectory, mesaPrefix, limit });
  }

  #writeShader(text, index) {
    const file = path.join(this.scratchDirectory, `${index}.asm`);
    writeFileSync(file, text);
    return file;
  }

  #runLimited(command, input) {
    const limits = [`--cpu=${MAX_CPU_SECONDS}`, `--data=${MAX_DATA_BYTES}`, '--core=0'];
    const options = { input, env: environment, encoding: 'utf8', maxBuffer: MAX_OUTPUT_BYTES };
    const child = spawnSync('prlimit', [...limits, ...command], options);
    if (child.error) throw child.error;
    return child;
  }

  #runDawn(translations) {
    const variables = [
      `VK_ICD_FILENAMES=${globSync(`${this.mesaPrefix}/share/vulkan/icd.d/lvp_icd*.json`)}`,
      `LD_PRELOAD=${this.mesaPrefix}/lib/libstdc++.so.6`,
    ];
    const script = path.join(import.meta.dirname, 'dawn.js');
    return this.#runLimited(['env', ...variables, process.execPath, script], translations);
  }

  /** A hash of the translation of `text`, or of nothing if sluice rejects it. */
  hashTranslation(profile, text) {
    const sluice = path.join(this.buildDirectory, 'sluice');
    const file = this.#writeShader(text, 0);
    return hash('sha256', spawnSync(sluice, ['translate', '-p', profile, file]).stdout);
  }

  /** Returns sluice's error message, which is empty if it accepts `text`. */
  checkShader(profile, text) {
    const limit = this.limit ? ['--limit', `inlined_instructions=${this.limit}`] : [];
    const sluice = path.join(this.buildDirectory, 'sluice');
    const file = this.#writeShader(text, 0);
    const child = this.#runLimited([sluice, 'check', '-p', profile, ...limit, file]);
    return child.status === 0 ? '' : child.stderr || `exit status ${child.status}`;
  }

  /**
   * Returns `{seconds, mebibytes}` for the first draw with the shaders in `texts`, `{signal}` if the
   * driver crashed or met a resource limit, or `{error}` if it rejected the pipeline.
   */
  measureFirstDraw(profile, texts) {
    const files = texts.map((text, index) => this.#writeShader(text, index));
    const program = path.join(this.buildDirectory, 'bench-first-draw');
    let child = this.#runLimited([program, profile, String(this.limit), ...files]);
    if (profile === 'wgsl' && child.status === 0) child = this.#runDawn(child.stdout);
    if (child.signal) return { signal: child.signal };
    const lastLine = (text) => text.trim().split('\n').at(-1);
    if (child.status !== 0) return { error: lastLine(child.stderr) };
    return JSON.parse(lastLine(child.stdout));
  }
}
