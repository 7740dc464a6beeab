import { load, openEffect, SluiceError } from '../lib/full.js';
import { contentsOf, DEFAULT_INPUT_BYTES } from '../lib/streams.js';
import { element, find } from './dom.js';
import { EffectPanel } from './effect.js';
import { EXAMPLES, STAND_INS } from './examples.js';
import { Picture } from './picture.js';
import { Stage } from './stage.js';

const sluice = /** @type {import('../types/index.js').Translator} */ (await load());
const [example, profile, api, mesh] = ['example', 'profile', 'api', 'mesh'].map((id) =>
  find(document, `#${id}`, HTMLSelectElement),
);
const form = find(document, '#state', HTMLFormElement);
const picture = new Picture(sluice);
const vertex = new Stage(sluice, 'Vertex shader', { onEdit: update, onFile: openFile });
const pixel = new Stage(sluice, 'Pixel shader', { onEdit: update, onFile: openFile });

/** @returns {import('../types/index.js').Options} */
function chosenState() {
  const { more, ...fields } = Object.fromEntries(new FormData(form));
  const chosen = Object.entries(fields).map(([name, value]) => [name, value === 'on' || value]);
  return { ...Object.fromEntries(chosen), ...JSON.parse(String(more).trim() || '{}') };
}

function update() {
  let state;
  try {
    state = chosenState();
  } catch {
    return picture.clear('the other options are not JSON');
  }
  const options = { ...state, profile: /** @type {'glsl'} */ (profile.value) };
  const next = pixel.translate(options);
  vertex.translate({ ...options, link: next?.linkage.length ? next : undefined });
  picture.draw([vertex.shader, pixel.shader], state, api.value, mesh.value);
}

function showPass() {
  try {
    const shaders = picture.effect?.apply() ?? [];
    [vertex, pixel].forEach((stage, place) => stage.open(shaders[place] ?? STAND_INS[place]));
    update();
  } catch (error) {
    picture.clear(error);
  }
}

/** @param {Record<string, number[]>} constants */
function leaveEffect(constants) {
  picture.effect?.close();
  picture.effect = undefined;
  picture.constants.reset(constants);
}

/**
 * What is not valid counts as a pixel shader, and update() then shows the refusal.
 * @param {Uint8Array | string} shader
 */
function kindOf(shader) {
  try {
    const { reflection } = sluice.translate(shader, { profile: null });
    return reflection.preshader ? 'effect' : reflection.stage;
  } catch (error) {
    return error instanceof SluiceError && error.code === 'effect' ? 'effect' : 'pixel';
  }
}

/** @param {File} file */
async function openFile(file) {
  try {
    const bytes = await contentsOf(file, DEFAULT_INPUT_BYTES);
    // Anything but text has a zero near its start.
    const shader = bytes.subarray(0, 64).includes(0) ? bytes : new TextDecoder().decode(bytes);
    const kind = kindOf(shader);
    const effect = kind === 'effect' && (await openEffect(bytes));
    leaveEffect({});
    if (effect) {
      picture.effect = new EffectPanel(effect, showPass);
      return showPass();
    }
    (kind === 'pixel' || kind === 'compute' ? pixel : vertex).open(shader);
    update();
  } catch (error) {
    pixel.refuse(new Error(`${file.name}: ${error instanceof Error ? error.message : error}`));
  }
}

function openExample() {
  const chosen = EXAMPLES[example.value];
  vertex.open(chosen.vertex);
  pixel.open(chosen.pixel);
  leaveEffect(chosen.constants);
  mesh.value = chosen.mesh;
  update();
}

example.append(...Object.keys(EXAMPLES).map((name) => element('option', {}, name)));
profile.append(...sluice.profiles.map((name) => element('option', {}, name)));
profile.value = 'essl300';
example.onchange = openExample;
for (const control of [profile, api, mesh, form]) control.onchange = update;
form.addEventListener('submit', (event) => event.preventDefault());

document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.add('dropping');
};
document.ondragleave = () => document.body.classList.remove('dropping');
document.ondrop = (event) => {
  document.body.classList.remove('dropping');
  for (const file of event.dataTransfer?.files ?? []) {
    event.preventDefault();
    openFile(file);
  }
};
openExample();
