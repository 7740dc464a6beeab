// The package's calls, in Node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

import * as full from '../../src/web/lib/node/full.js';
import { load, SluiceError, translate } from '../../src/web/lib/node/index.js';
import { translatePipeline, translateStream } from '../../src/web/lib/node/index.js';
import { keepBytes } from '../../src/web/lib/kept-bytes.js';
import { COMMAND, ROOT } from './files.js';

const PACKAGE = join(ROOT, 'src/web');

const tools = await full.load();
const example = (name) => tools.assemble(readFileSync(join(ROOT, 'examples', name)));
const [vertexShader, pixelShader] = [example('lit.vs.asm'), example('lit.ps.asm')];

/** The command's output for the same bytes. */
function native(bytes, ...flags) {
  return execFileSync(COMMAND, [...flags, '-'], { input: bytes }).toString();
}

function streamOf(bytes, size, cancel) {
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.slice(at, (at += size))) : stream.close(),
    cancel,
  });
}

test('the first call needs no set-up, and may reuse its buffer at once', async () => {
  const bytes = pixelShader.slice();
  const pending = translate(bytes, { profile: 'wgsl' });
  bytes.fill(0);
  const { code, reflection } = await pending;
  assert.equal(code, native(pixelShader, 'translate', '-pwgsl'));
  assert.deepEqual(reflection, JSON.parse(native(pixelShader, 'reflect', '-pwgsl')));
});

test('any buffer or view is a shader', async () => {
  const padded = new Uint8Array(pixelShader.length + 8);
  padded.set(pixelShader, 4);
  const { code } = await translate(pixelShader);
  assert.match(code, /^#version 300 es/);
  for (const shader of [
    pixelShader.buffer,
    Buffer.from(pixelShader),
    new DataView(padded.buffer, 4, pixelShader.length),
    new Uint32Array(padded.buffer, 4, pixelShader.length / 4),
  ])
    assert.equal((await translate(shader)).code, code);
});

test('a reflection is its own, however late it is read', async () => {
  const reused = vertexShader.slice();
  const first = await translate(reused);
  reused.fill(0);
  await assert.rejects(translate(new Uint8Array(8)));
  const second = await translate(pixelShader);
  assert.deepEqual([first.reflection.stage, second.reflection.stage], ['vertex', 'pixel']);
  assert.equal(structuredClone(first).reflection.stage, 'vertex');
});

test('so is that of a shader of any length', () => {
  for (const count of [1, 2, 5460, 5461, 20000]) {
    const bytes = tools.assemble(`ps_3_0\n${'mov r0, c1\n'.repeat(count - 1)}mov oC0, c7`);
    const expected = JSON.parse(native(bytes, 'reflect', '-pessl300'));
    const first = tools.translate(bytes);
    bytes.fill(0);
    tools.translate(vertexShader);
    assert.deepEqual(first.reflection, expected);
  }
});

test('kept bytes come back exactly', () => {
  const { buffer } = BigUint64Array.of(0n, 1n, 1n << 63n, 0x7ff0000000000001n, 0xfff7fffffff7ffffn);
  for (let size = 0; size <= buffer.byteLength; size++) {
    const restore = keepBytes(new Float64Array(buffer), new Int32Array(buffer), size);
    assert.deepEqual(restore(), new Uint8Array(buffer, 0, size));
  }
});

test('options and state reach the library, and do not last', async () => {
  const options = {
    ...{ entry: 'shade', uniformBlocks: true, fastFloats: true, yFlip: 'never', flat: true },
    ...{ fog: 'exp2', alphaTest: 'greater-equal', clipPlanes: [1, 4], unguarded: ['zero'] },
    samplers: [{ lodBias: true, swizzle: 'bgr1' }, null],
    attributes: { 1: ['bgra'] },
    device: { varyings: 15 },
    limits: { inputBytes: 4096 },
  };
  const flags = `--entry shade --uniform-blocks --fast-floats --y-flip never --flat --fog exp2
    --alpha-test greater-equal --clip-planes 1,4 --unguarded zero
    --sampler 0:lod-bias,swizzle=bgr1 --attribute 1:bgra`.split(/\s+/);
  for (const shader of [vertexShader, pixelShader]) {
    const { code } = await translate(shader, { profile: 'wgsl', ...options });
    assert.equal(code, native(shader, 'translate', '-pwgsl', ...flags));
    const plain = await translate(shader, { profile: 'wgsl' });
    assert.equal(plain.code, native(shader, 'translate', '-pwgsl'));
  }
});

test('the types name every setting of the command', () => {
  const types = readFileSync(join(PACKAGE, 'types/options.d.ts'), 'utf8');
  const help = execFileSync(COMMAND, ['--help']).toString();
  const flags = help.slice(help.indexOf('Settings of')).match(/(?<=--)[a-z-]+/g);
  assert.ok(flags.length > 30);
  for (const flag of flags) {
    const name = flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    assert.match(types, new RegExp(`^  ${name}s?\\?:`, 'm'));
  }
});

test('a stage links to the next', async () => {
  const next = await translate(pixelShader);
  const linked = native(
    vertexShader,
    'translate',
    '-pessl300',
    `--link=${ROOT}/examples/lit.ps.asm`,
  );
  assert.equal((await translate(vertexShader, { link: next })).code, linked);
});

test('a translation is plain data, and a stored copy still links', async () => {
  const original = tools.translate(pixelShader);
  const expected = tools.translate(vertexShader, { link: original }).code;
  assert.notEqual(expected, tools.translate(vertexShader).code);
  for (const translation of [original, await translateStream(streamOf(pixelShader, 64))]) {
    for (const copy of [structuredClone(translation), JSON.parse(JSON.stringify(translation))]) {
      assert.deepEqual(copy, translation);
      assert.equal(tools.translate(vertexShader, { link: copy }).code, expected);
    }
  }
  for (const linkage of [undefined, [], 'text', Array(600).fill(1), [0xffffffff]])
    assert.throws(() => tools.translate(vertexShader, { link: { linkage } }), { code: 'argument' });
});

test('a pipeline links its stages, in any order', async () => {
  const options = { profile: 'wgsl', fog: 'vertex' };
  const pixel = tools.translate(pixelShader, options);
  const vertex = tools.translate(vertexShader, { ...options, link: pixel });
  const expected = {
    vertex: { code: vertex.code, reflection: vertex.reflection },
    pixel: { code: pixel.code, reflection: pixel.reflection },
  };
  assert.deepEqual(tools.translatePipeline([vertexShader, pixelShader], options), expected);
  const shaders = [gzipSync(pixelShader), { shader: vertexShader }];
  assert.deepEqual(await translatePipeline(shaders, options), expected);
});

test('a pipeline takes buffer sizes and overrides for each stage', () => {
  const reader = 'dcl_constantbuffer cb1[2], dynamicIndexed\ndcl_temps 1\ndcl_output o0\n';
  const [vertex, pixel] = ['vs', 'ps'].map(
    (type) => `${type}_4_0\n${reader}mov o0, cb1[r0.x]\nret`,
  );
  const overrides = [{ kind: 'constants', index: 1, remap: 1, set: 2, binding: 5 }];
  const pipeline = tools.translatePipeline(
    [
      { shader: pixel, overrides },
      { shader: vertex, constantBufferSizes: [0, 160] },
    ],
    { profile: 'spirv' },
  );
  assert.partialDeepStrictEqual(pipeline.vertex.reflection.dxbc.bindings, [
    { vectors: 10, set: 0 },
  ]);
  assert.partialDeepStrictEqual(pipeline.pixel.reflection.dxbc.bindings, [{ vectors: 2, set: 2 }]);
  assert.ok(pipeline.pixel.code instanceof Uint8Array);
});

test('an invalid pipeline names the shader, and frees its memory', () => {
  const cases = [
    [[vertexShader, pixelShader.subarray(0, 40)], { code: 'truncated', shaderIndex: 1 }],
    [[pixelShader, vertexShader, pixelShader], { code: 'pipeline', shaderIndex: 2 }],
    [Array(6).fill(vertexShader), { code: 'argument' }],
    [[{ shader: vertexShader, constantBufferSizes: [-1] }], { code: 'argument' }],
    [[], { code: 'argument' }],
    [vertexShader, { code: 'argument' }],
  ];
  const runCases = () => {
    for (const [shaders, error] of cases)
      assert.throws(() => tools.translatePipeline(shaders), error);
  };
  runCases();
  const { memoryBytes } = tools;
  for (let i = 0; i < 20; i++) runCases();
  assert.equal(tools.memoryBytes, memoryBytes);
});

test('a link, a hull shader and flags mix, and none outlasts its call', () => {
  const [domain, hull] = ['ds_5_0-quad.asm', 'hs_5_0-phases.asm'].map((name) =>
    join(ROOT, 'corpus/dxbc', name),
  );
  const choices = [
    [{ link: tools.translate(pixelShader) }, `--link=${ROOT}/examples/lit.ps.asm`],
    [{ hull: readFileSync(hull) }, `--hull=${hull}`],
    [{ flat: true }, '--flat'],
  ];
  for (const shader of [vertexShader, readFileSync(domain)]) {
    for (const bits of [7, 5, 4, 5, 1, 0, 2, 0, 6, 4]) {
      const chosen = choices.filter((_, place) => (bits >> place) & 1);
      const options = Object.assign({ profile: 'glsl450' }, ...chosen.map(([option]) => option));
      const flags = chosen.map(([, flag]) => flag);
      assert.equal(
        tools.translate(shader, options).code,
        native(shader, 'translate', '-pglsl450', ...flags),
      );
    }
  }
});

test('a refusal has a code and an offset', async () => {
  const bytes = Uint32Array.of(0xffff0200, 0x02000001, 0x800f0000, 0xa0e40000, 0x03000002, 0);
  await assert.rejects(translate(bytes), (error) => {
    assert.ok(error instanceof SluiceError);
    assert.deepEqual([error.code, error.offset], ['truncated', 16]);
    assert.match(error.message, /^byte 16: truncated/);
    return true;
  });
  await assert.rejects(full.translate('ps_2_0\nmov r0, q1'), { code: 'syntax', line: 2 });
  await assert.rejects(translate(pixelShader, { limits: { instructions: 2 } }), { code: 'limit' });
});

test("a host's mistakes are named", async () => {
  await assert.rejects(translate(pixelShader, { profile: 'hlsl' }), /sluice\/full/);
  await assert.rejects(translate(pixelShader, { fogg: 'exp' }), /unknown option.*fogg/);
  await assert.rejects(translate(pixelShader, { fog: 'thick' }), { code: 'argument' });
  await assert.rejects(translate(pixelShader, 'wgsl'), { code: 'argument' });
  await assert.rejects(translate(42), { code: 'argument' });
  await assert.rejects(translateStream(null), { code: 'argument' });
});

test('a refusal does not colour the next', () => {
  for (const [shader, options] of [
    [new Uint8Array(16), {}],
    [pixelShader.subarray(0, -4), {}],
    [pixelShader, { profile: 'unknown' }],
  ]) {
    assert.throws(() => tools.translate(shader, options), SluiceError);
    assert.throws(() => tools.translate(pixelShader, { entry: '1x' }), /entry_point is not valid/);
  }
});

test('inherited properties are not options', () => {
  const limits = Object.create({ instructions: 1 });
  const options = Object.assign(Object.create({ extra: true }), { limits });
  assert.equal(tools.translate(pixelShader, options).code, tools.translate(pixelShader).code);
});

test('shared memory is read once', () => {
  const shared = new Uint8Array(new SharedArrayBuffer(pixelShader.length));
  shared.set(pixelShader);
  const options = {
    get profile() {
      shared.fill(0);
      return 'wgsl';
    },
  };
  assert.equal(tools.translate(shared, options).code, native(pixelShader, 'translate', '-pwgsl'));
});

test('streams may be cut anywhere, and run side by side', async () => {
  const shaders = [vertexShader, pixelShader, gzipSync(pixelShader)];
  for (const size of [1, 7, 4096]) {
    const results = await Promise.all(shaders.map((s) => translateStream(streamOf(s, size))));
    for (const [place, shader] of [vertexShader, pixelShader, pixelShader].entries()) {
      const { code, reflection, linkage } = await translate(shader);
      assert.deepEqual(results[place], { code, reflection, linkage });
    }
  }
  const { code } = await translateStream(new Response(pixelShader).body);
  assert.match(code, /^#version 300 es/);
});

test("a refusal cancels its stream, and a stream's failure is passed on", async () => {
  const cancelled = new Promise((resolve, reject) => {
    translateStream(streamOf(new Uint8Array(1 << 20), 16, resolve)).then(reject, () => {});
  });
  await cancelled;
  const failure = new Error('offline');
  await assert.rejects(
    translateStream(new ReadableStream({ pull: (s) => s.error(failure) })),
    failure,
  );
});

test('gzip is bounded, and its damage is named', async () => {
  const bomb = gzipSync(Buffer.concat([pixelShader, Buffer.alloc(32 << 20)]));
  await assert.rejects(translate(bomb), { code: 'limit' });
  await assert.rejects(translate(gzipSync(pixelShader).subarray(0, -9)), { code: 'compression' });
  await assert.rejects(translate(gzipSync(pixelShader), { binaryOnly: true }), { code: 'format' });
});

test('draw values land in their state registers', async () => {
  const registers = (await load()).stateRegisters({
    ...{ viewportWidth: 4, viewportHeight: 8, targetHeight: 16, flipY: true, alphaReference: 9 },
    ...{ fogColor: [1, 2, 3], fogStart: 1, fogEnd: 5, fogDensity: 6, depthRange: [0.25, 0.5] },
    ...{ pointSize: 7, pointSizeMin: 2, pointSizeMax: 64, lodBias: [-1] },
    clipPlanes: [[1, 2, 3, 4]],
    bump: [[5, 6, 7, 8, 9, 10]],
  });
  const register = (number) => [...registers.subarray(4 * number, 4 * number + 4)];
  // prettier-ignore
  assert.deepEqual([0, 1, 2, 3, 4, 10, 16, 36].map(register), [
    [0.25, -0.125, -2, 0], [1, 2, 3, 9], [5, 0.25, 6, 0], [7, 2, 64, 0], [1, 2, 3, 4],
    [5, 6, 7, 8], [-1, 9, 10, 0], [0.25, 0.5, 16, 0],
  ]);
});

test('an effect opens, takes values, and gives its draws', async () => {
  const bytes = readFileSync(join(ROOT, 'corpus/binary/sample.fxb'));
  await assert.rejects(translate(bytes), { code: 'effect' });
  await assert.rejects(full.openEffect(bytes.subarray(0, 20)), { code: 'truncated', offset: 4 });
  await assert.rejects(full.openEffect(bytes, { limits: { effectParts: 9 } }), { code: 'limit' });
  const effect = await full.openEffect(gzipSync(bytes));
  assert.deepEqual(effect.parameters, JSON.parse(native(bytes, 'reflect')).parameters);

  const image = {};
  effect.setTexture('Image', image);
  effect.set('Gain', 2);
  effect.set('Count', 16777217);
  effect.set('Lights[1].Direction', Float32Array.of(-1, -2));
  const { vertex, pixel, units, states } = effect.apply('Main', 'Draw');
  assert.deepEqual([...pixel.float.subarray(0, 4)], [2, 1, 0.5, 2]);
  assert.deepEqual([...vertex.float.subarray(40, 43), vertex.int[4]], [-1, -2, 7, 16777217]);
  const sampling = { 4: 0xffff7f3f, 5: 1, 6: 2 };
  assert.deepEqual(units[1], {
    sampler: 'Smooth',
    textureName: 'Image',
    texture: image,
    states: sampling,
  });
  assert.deepEqual([states[3].name, states[3].value, states[2].word], ['FogStart', [4], 1]);
  const { code } = await translate(pixel.shader.code);
  assert.equal(code, native(bytes, 'translate', '-pessl300', '--pass=0', '--stage=pixel'));

  const fixed = effect.apply(0, 1);
  assert.deepEqual([fixed.vertex.shader, fixed.pixel.shader], [null, undefined]);
  assert.throws(() => effect.set('Gian', 1), /no such parameter/);
  assert.throws(() => effect.apply(0, 2), /no such technique or pass/);
  effect.close();
  assert.throws(() => effect.apply(), /closed/);
});

test("an effect's names are a character for a byte, both ways", async () => {
  const plain = readFileSync(join(ROOT, 'corpus/binary/sample.fxb'), 'latin1');
  const [image, gain] = ['I\x80\x9f\xff\xe9', 'G\xc3\xa4?'];
  const renamed = plain.replaceAll('Image\0', `${image}\0`).replaceAll('Gain\0', `${gain}\0`);
  const effect = await full.openEffect(Buffer.from(renamed, 'latin1'));
  const names = effect.parameters.map(({ name }) => name);
  assert.ok(names.includes(image) && names.includes(gain));
  effect.set(gain, 2);
  const { pixel, units } = effect.apply('Main', 'Draw');
  assert.deepEqual([pixel.float[0], units[1].textureName], [2, image]);
  for (const other of ['G\u01c3\xa4?', 'G\xc3\xa4\u8272', 'G\xc3\xa4\0'])
    assert.throws(() => effect.set(other, 1), /no such parameter/);
});

test('the modules import nothing, and have the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  assert.deepEqual([(await load()).version, tools.version], [version, version]);
  for (const name of ['sluice.wasm', 'sluice-full.wasm']) {
    const module = new WebAssembly.Module(readFileSync(join(PACKAGE, 'dist', name)));
    assert.deepEqual(WebAssembly.Module.imports(module), []);
  }
});

test('the browser build downloads in 120 KiB, with its JavaScript', async (context) => {
  const { output } = await build({
    ...{ configFile: false, logLevel: 'error' },
    build: {
      write: false,
      rolldownOptions: { input: join(PACKAGE, 'lib/index.js'), preserveEntrySignatures: 'strict' },
    },
  });
  const sizes = output.map((file) => gzipSync(file.code ?? file.source, { level: 9 }).length);
  context.diagnostic(`${sizes.join(' + ')} bytes`);
  assert.equal(sizes.length, 2);
  assert.ok(sizes[0] + sizes[1] <= 120 << 10);
});
