// Shader model 3 templates, for the software models, which have the most registers. generate.js
// explains the `$` names.
import { buildStages, createTemplates, formatFloat, repeatLines } from './common.js';

const statements = {
  ...createTemplates('add mul min dp3 dp4 slt dst', '$d, $a.yzwx, $b'),
  ...createTemplates('mad mad_sat lrp cmp', '$d, $a, $a.yzwx, $b'),
  ...createTemplates('rcp rsq exp log expp', '$t, $a.x; add $d, $b, $t'),
  ...createTemplates('frc nrm lit dsx', '$t, $a; add $d, $b, $t'),
  pow: 'pow $d, $a.x, $b.y',
  crs: 'crs $t.xyz, $a, $b; add $d, $a, $t',
  sincos: 'sincos $t.xy, $a.x; add $d, $a, $t',
  m4x4: 'm4x4 $t, $a, c4; add $d, $b, $t',
  add_constant: 'add $d, $a.yzwx, c$k',
  mad_constant: 'mad $d, $a, c$k, $b',
  predicated: 'setp_lt p0, $a, $b; (p0) mad $d, $a, $a.yzwx, $b',
  constant_read: 'mova a0.x, $a.x; add $d, $b, c[a0.x + 1]',
  matrix_read: 'mova a0.x, $a.x; m4x4 $t, $a, c[a0.x + 1]; add $d, $b, $t',
  counter_read: 'add $d, $a, c[aL + 1]',
  input_read: 'add $d, $a, v[aL + 0]',
  output_write: 'add $d, $a, $b; mov o[aL + 1], $D',
  sample: 'texld $d, $a, s0',
  sample_level: 'texldl $d, $a, s0',
  sample_cube: 'texldd $d, $a, s1, $b, $a',
  sample_volume: 'texldl $d, $a, s2',
  break: 'break_lt $a.x, $b.y',
  discard: 'texkill $a',
};

const blocks = {
  if: ['if_ge $a.x, $b.y', 'endif'],
  if_uniform: ['if b0', 'endif'],
  if_else: ['if_ge $a.x, $b.y', 'else; add $d, $a, $b; endif'],
  loop: ['loop aL, i0', 'endloop'],
  loop_counted: ['loop aL, i1', 'endloop'],
  repeat_counted: ['rep i1', 'endrep'],
  call: ['call l$l'],
  call_conditional: ['callnz l$l, b0'],
};

function buildStage(stage, { varyings, arraySize, iterations }, { body, subroutines }) {
  const forVaryings = (format) => repeatLines(Math.min(varyings, 10), format);
  const isVertex = stage === 'vertex';
  // The definitions follow the constants that `$k` names, as far as the stage has registers.
  const constantCount = isVertex ? 8192 : 224;
  const definitionCount = Math.min(arraySize, constantCount - 8);
  const first = Math.min(Math.max(arraySize, 8), constantCount - definitionCount);
  const define = (i) => `def c${first + i}, ${[0, 1, 2, 3].map((j) => formatFloat(4 * i + j))}`;
  const common = `${repeatLines(definitionCount, define)}
    defi i1, ${iterations}, 0, 1, 0; dcl_2d s0; dcl_cube s1; dcl_volume s2`;
  if (isVertex)
    return `vs_3_sw; ${common}; dcl_position v0; dcl_position o0;
      ${forVaryings((i) => `dcl_texcoord${i} o${i + 1}`)}
      mov r0, v0; mov o0, v0; ${forVaryings((i) => `add o${i + 1}, r0, c${i}`)}
      ${body}; mov o1, r0; ret; ${subroutines}`;
  return `ps_3_sw; ${common}; ${forVaryings((i) => `dcl_texcoord${i} v${i}`)}
    ${forVaryings((i) => `add r0, r0, v${i}`)} ${body}; mov oC0, r0; ret; ${subroutines}`;
}

export default {
  stages: ['vertex', 'pixel'],
  maxTemporaries: 31,
  statements,
  blocks,
  subroutine: ['label l$l', 'ret'],
  register: (index) => `r${index}`,
  initialize: (register, index) => `add ${register}, r0.yzwx, c${index}`,
  accumulate: (register) => `add r0, r0, ${register}`,
  buildPipeline: (genome, code) => buildStages(buildStage, genome, code),
};
