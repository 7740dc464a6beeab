// The package's side of parity.test.js, in a page or in Node.

/** @param {string | Uint8Array} code */
async function digestOf(code) {
  const bytes = typeof code === 'string' ? new TextEncoder().encode(code) : code;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * The digest or the refusal of a shader on each profile.
 * @param {string} module
 * @param {{input: string, profiles: string[]}[]} shaders
 */
export async function resultsOf(module, shaders) {
  const translator = await (await import(module)).load();
  function resultOf(bytes, profile) {
    try {
      return digestOf(translator.translate(bytes, { profile }).code);
    } catch (error) {
      return `${error.code} at ${error.offset}: ${error.reason}`;
    }
  }
  const results = [];
  for (const { input, profiles } of shaders) {
    const bytes = Uint8Array.fromBase64(input);
    results.push(await Promise.all(profiles.map((profile) => resultOf(bytes, profile))));
  }
  return results;
}

/**
 * The size of the WebAssembly memory once it has met each job, and `count` jobs later.
 * @param {string} module
 * @param {string[]} inputs
 * @param {number} count
 */
export async function memorySizes(module, inputs, count) {
  const { load, SluiceError, translate, translateStream } = await import(module);
  const shaders = inputs.map((input) => Uint8Array.fromBase64(input));
  const streamedEvery = 101;
  async function sizeAfter(jobs) {
    for (let i = 0; i < jobs; i++) {
      const shader = shaders[i % shaders.length];
      const options = { profile: i % 3 ? 'wgsl' : 'essl310' };
      try {
        if (i % streamedEvery) await translate(shader, options);
        else await translateStream(new Response(shader).body, options);
      } catch (error) {
        if (!(error instanceof SluiceError)) throw error;
      }
    }
    return (await load()).memoryBytes;
  }
  return [await sizeAfter(3 * streamedEvery * shaders.length), await sizeAfter(count)];
}
