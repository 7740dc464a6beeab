// Spells options as the command's flags, which the C then parses and checks.
import { bytesOf } from './bytes.js';
import { SluiceError } from './error.js';

/**
 * @typedef {object} Settings A copy of the options, which later changes to them do not reach.
 * @property {string | null} profile
 * @property {string[]} flags
 * @property {Uint8Array} [linkage]
 * @property {Uint8Array} [hull]
 */

/** The options with numbered entries, and the flag that sets one. */
const NUMBERED = new Map([
  ['samplers', 'sampler'],
  ['attributes', 'attribute'],
  ['overrides', 'override'],
  ['captures', 'capture'],
]);

/** @type {Map<string, string>} Respelling every name would take as long as a translation. */
const spellings = new Map([['limits', 'limit']]);
const MOST_SPELLINGS = 256;

/** @param {string} name */
function flagFor(name) {
  let flag = spellings.get(name);
  if (flag === undefined) {
    flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (spellings.size < MOST_SPELLINGS) spellings.set(name, flag);
  }
  return flag;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string} Empty if the value is unset.
 */
function spell(name, value) {
  if (value === undefined || value === null || value === false) return '';
  if (value === true) return flagFor(name);
  const list = listOf(value);
  return list && `${flagFor(name)}=${list}`;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function listOf(value) {
  if (typeof value !== 'object' || Array.isArray(value)) return String(value ?? '');
  let list = '';
  for (const name of Object.keys(value ?? {})) {
    const item = spell(name, /** @type {Record<string, unknown>} */ (value)[name]);
    list += list && item ? `,${item}` : item;
  }
  return list;
}

/**
 * @param {string[]} flags
 * @param {string} name
 * @param {unknown} value
 */
function addFlags(flags, name, value) {
  const numbered = NUMBERED.get(name);
  if (!numbered) {
    const flag = spell(name, value);
    if (flag) flags.push(flag);
    return;
  }
  for (const [number, entry] of Object.entries(value ?? {})) {
    const list = listOf(entry);
    if (list) flags.push(`${numbered}=${number}:${list}`);
  }
}

/** Room for a sluice_state. */
const LINKAGE_WORDS = 512;

/**
 * @param {unknown} linkage What a translation held, possibly after it has been stored.
 * @returns {Uint8Array} The bytes of a sluice_state, which the C validates.
 */
function unpackLinkage(linkage) {
  if (!Array.isArray(linkage) || linkage.length === 0 || linkage.length > LINKAGE_WORDS)
    throw new SluiceError('argument', 'link must be the translation of a later stage');
  const words = new Uint32Array(LINKAGE_WORDS);
  words.set(linkage);
  return new Uint8Array(words.buffer);
}

/** @param {import('../types/index.js').Options} options */
export function settingsOf(options) {
  if (typeof options !== 'object' || options === null)
    throw new SluiceError('argument', "the options must be an object, such as {profile: 'wgsl'}");
  const { profile = 'essl300', link, hull } = options;
  /** @type {Settings} */
  const settings = { profile, flags: [], linkage: undefined, hull: undefined };
  for (const name of Object.keys(options))
    if (name !== 'profile' && name !== 'link' && name !== 'hull')
      addFlags(settings.flags, name, Reflect.get(options, name));
  if (link) settings.linkage = unpackLinkage(link.linkage);
  if (hull) settings.hull = new Uint8Array(bytesOf(hull));
  return settings;
}
