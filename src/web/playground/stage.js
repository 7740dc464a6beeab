// One shader on the page: its source, and what sluice made of it.
import { SluiceError } from '../lib/error.js';
import { find, report } from './dom.js';
import { listWords, markRefusal } from './marks.js';

/** @import { Options, Translation, Translator } from '../types/index.js' */

/** Clocks in browsers are coarse, so a round repeats a translation for this long. */
const ROUND_MS = 2;
const TIMING_MS = 30;

/**
 * @param {() => unknown} work
 * @returns {number} Microseconds, in the best round.
 */
function timeOf(work) {
  let best = Infinity;
  for (const end = performance.now() + TIMING_MS; best === Infinity || performance.now() < end;) {
    const start = performance.now();
    let runs = 0;
    for (; performance.now() - start < ROUND_MS || runs === 0; runs++) work();
    best = Math.min(best, ((performance.now() - start) * 1000) / runs);
  }
  return best;
}

export class Stage {
  #sluice;
  #source;
  #status;
  #view;
  #choices;
  /** @type {Record<string, () => (Node | string)[]>} By the choice of view. */
  #contents = {};
  /** @type {Uint8Array | string} A file's bytes, until its listing is edited. */
  shader = '';

  /**
   * @param {Translator} sluice
   * @param {string} title
   * @param {{onEdit: () => void, onFile: (file: File) => void}} listeners
   */
  constructor(sluice, title, { onEdit, onFile }) {
    const { content } = find(document, '#stage', HTMLTemplateElement);
    const section = find(document.importNode(content, true), 'section', HTMLElement);
    this.#sluice = sluice;
    this.#source = find(section, 'textarea', HTMLTextAreaElement);
    this.#status = find(section, '.status', HTMLElement);
    this.#view = find(section, 'pre', HTMLElement);
    this.#choices = find(section, 'fieldset', HTMLFieldSetElement);
    const picker = find(section, '[type=file]', HTMLInputElement);

    section.ariaLabel = find(section, 'h2', HTMLElement).textContent = title;
    this.#source.ariaLabel = `${title}: assembly`;
    this.#view.ariaLabel = `${title}: result`;
    picker.ariaLabel = `${title}: open a file`;
    for (const radio of this.#choices.querySelectorAll('input')) radio.name = title;

    this.#choices.onchange = () => this.#show();
    this.#source.oninput = () => {
      this.shader = this.#source.value;
      onEdit();
    };
    picker.onchange = () => {
      for (const file of picker.files ?? []) onFile(file);
      picker.value = '';
    };
    find(document, '#stages', HTMLElement).append(section);
  }

  /** @param {Uint8Array | string} shader */
  open(shader) {
    this.shader = shader;
    try {
      this.#source.value = typeof shader === 'string' ? shader : this.#sluice.disassemble(shader);
    } catch {
      this.#source.value = ''; // The translation says why.
    }
  }

  #show() {
    const { value } = find(this.#choices, ':checked', HTMLInputElement);
    this.#view.replaceChildren(...this.#contents[value]());
    const mark = this.#view.querySelector('mark');
    if (mark) this.#view.scrollTop = mark.offsetTop - this.#view.clientHeight / 2;
  }

  /**
   * @param {Error} error
   * @param {Options} options
   */
  refuse(error, options = {}) {
    report(this.#status, error);
    const placed = error instanceof SluiceError && error.message !== error.reason;
    const marked = () => (placed ? markRefusal(this.#sluice, this.shader, options, error) : []);
    this.#contents = { output: marked, disassembly: marked, reflection: marked };
    this.#show();
  }

  /**
   * @param {Options} options
   * @returns {Translation<string | Uint8Array> | undefined} Nothing after a refusal.
   */
  translate(options) {
    const { shader } = this;
    const work = () => this.#sluice.translate(shader, options);
    try {
      const translation = work();
      const { code, reflection } = translation;
      const summary = `${reflection.model}: ${reflection.instructions} instructions`;
      report(this.#status, `${summary}, ${code.length} bytes out, ${timeOf(work).toFixed(1)} µs`);
      this.#contents = {
        output: () => (typeof code === 'string' ? [code] : listWords(code)),
        disassembly: () => [this.#sluice.disassemble(shader, { noChecksum: true })],
        reflection: () => [JSON.stringify(reflection, null, 2)],
      };
      this.#show();
      return translation;
    } catch (error) {
      if (!(error instanceof SluiceError)) throw error;
      this.refuse(error, options);
      return undefined;
    }
  }
}
