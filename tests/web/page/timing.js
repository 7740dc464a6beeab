// The package's side of bench.js, in a page or in Node.

/** @type {{translate: Function, profile: string, shaders: Uint8Array[]}} */
let race;

/**
 * Keeps the shaders that a profile accepts, and gives their places.
 * @param {string} module
 * @param {string} profile
 * @param {string[]} encoded In base 64.
 */
export async function prepare(module, profile, encoded) {
  const { translate } = await import(module);
  const places = [];
  race = { translate, profile, shaders: [] };
  for (const [place, text] of encoded.entries()) {
    const bytes = Uint8Array.fromBase64(text);
    if (!(await translate(bytes, { profile }).catch(() => false))) continue;
    race.shaders.push(bytes);
    places.push(place);
  }
  return places;
}

/**
 * Translates every shader `passes` times, and gives the nanoseconds that took.
 * @param {number} passes
 * @param {boolean} reflects
 */
export async function timeRound(passes, reflects) {
  const { translate, profile, shaders } = race;
  const start = performance.now();
  for (let pass = 0; pass < passes; pass++) {
    for (const bytes of shaders) {
      const translation = await translate(bytes, { profile });
      if (reflects && !translation.reflection) throw new Error('no reflection');
    }
  }
  return (performance.now() - start) * 1e6;
}
