// Shader model 5 templates. generate.js explains the `$` names.
import { buildStages, createTemplates, formatFloat, PARTNERS, repeatLines } from './common.js';

const statements = {
  ...createTemplates('add mul div min dp4 lt iadd ishl xor umin', '$d, $a.yzwx, $b'),
  ...createTemplates('mad imad movc ubfe ibfe msad', '$d, $a, $a.yzwx, $b'),
  ...createTemplates('rsq sqrt exp log frc round_ne ftoi ftou utof f32tof16 f16tof32', '$d, $a'),
  ...createTemplates('countbits firstbit_hi firstbit_shi firstbit_lo bfrev deriv_rtx', '$d, $a'),
  ...createTemplates('dadd dmul ddiv dmin', '$D.xyzw, $a.zwxy, $b'),
  ...createTemplates('udiv umul imul uaddc', '$d, $t, $a.yzwx, $b; xor $D, $D, $t'),
  mad_sat: 'mad_sat $d, -|$a|, $a.yzwx, $b',
  mad_precise: 'mad [precise] $d, $a, $a.yzwx, $b',
  mad_literal: 'mad $d, $a, l($n.5, 1.$n, -$n.25, 0.$n), $b',
  mad_constant: 'mad $d, $a, cb0[$k], $b',
  bfi: 'bfi $d, $a, $b, $a.yzwx, $b.yzwx',
  sincos: 'sincos $d, $t, $a; add $D, $D, $t',
  dtoi: 'dtoi $t.xy, $a; itod $D, $t.xyxy',
  constant_read: 'add $d, $b, cb0[$a.x + 1]',
  table_read: 'add $d, $b, icb[$a.x + 1]',
  array_read: 'add $d, $b, x$x[$a.x + 1]',
  array_write: 'mov x$x[$a.y + 1], $a; add $d, $a, x$x[$k]',
  array_fixed: 'mov x$x[$k], $a; add $d, $a, $b',
  input_read: 'add $d, $b, v[$a.x + 1]',
  vertex_read: 'add $d, $b, v[$a.y + 0][$a.x + 0]',
  control_point_read: 'add $d, $b, vicp[$a.y + 0][$a.x + 0]',
  output_write: 'add $d, $a, $b; mov o[$a.x + 1], $D',
  evaluate: 'eval_snapped $t, v1, $a; add $d, $a, $t',
  sample: 'sample $d, $a, t0, s0',
  sample_level: 'sample_l $d, $a, t0, s0, $b.x',
  sample_offset: 'sample_l_aoffimmi($i, 1, 0) $d, $a, t0, s0, $b.x',
  sample_cube: 'sample_d $d, $a, t1, s0, $b, $a.yzwx',
  sample_volume: 'sample_d $d, $a, t2, s0, $b, $a.yzwx',
  sample_compare: 'sample_c_lz $d, $a, t3.xxxx, s1, $b.x',
  sample_variants:
    'sample_l $t, $a, t1, s0, $b.x; sample_l $d, $t, t2, s0, $b.x; sample_l $D, $D, t7, s0, $a.x',
  gather: 'gather4_po $d, $a, $b, t0, s0.x',
  fetch: 'ld $d, $a, t0',
  query_size: 'resinfo $d, $a.x, t2',
  query_lod: 'lod $d, $a, t0, s0',
  typed_buffer_read: 'ld $d, $a, t4',
  raw_read: 'ld_raw $d, $a.x, t5',
  structured_read: 'ld_structured $d, $a.x, $b.x, t6',
  storage_read: 'ld_raw $d, $a.x, u0',
  storage_write: 'add $d, $a, $b; store_raw u0.xyzw, $a.x, $D',
  storage_atomic: 'imm_atomic_iadd $D.x, u0, $a.x, $b.y',
  signed_atomic: 'imm_atomic_imax $D.x, u0, $a.x, $b.y',
  image_read: 'ld_uav_typed $d, $a, u1',
  image_write: 'add $d, $a, $b; store_uav_typed u1.xyzw, $a, $D',
  image_atomic: 'imm_atomic_cmp_exch $D.x, u1, $a, $b.x, $b.y',
  shared_read: 'ld_raw $d, $a.x, g0',
  shared_write: 'add $d, $a, $b; store_raw g0.xyzw, $a.x, $D',
  shared_atomic: 'imm_atomic_iadd $D.x, g0, $a.x, $b.y',
  barrier: 'sync_g_t',
  return: 'retc_z $a.x',
  break: 'breakc_z $a.x',
  continue: 'continuec_z $a.x',
  discard: 'discard_z $a.x',
  emit: 'mov o1, $a; emit',
  cut: 'cut',
};

const createLoop = (count) => [
  `mov $c.x, l(0); loop; uge $c.y, $c.x, ${count}; breakc_nz $c.y; iadd $c.x, $c.x, l(1)`,
  'endloop',
];

const blocks = {
  if: ['if_nz $a.x', 'endif'],
  if_uniform: ['if_nz cb0[$k].x', 'endif'],
  if_else: ['if_nz $a.x', 'else; add $d, $a, $b; endif'],
  if_return: ['if_z $a.x', 'ret; endif'],
  loop: createLoop('cb0[0].x'),
  loop_counted: createLoop('l($i)'),
  loop_bare: ['loop', 'or $t.x, $a.x, cb0[0].x; breakc_nz $t.x; endloop'],
  switch: ['switch $a.x; case l(1); add $d, $a, $b; break; default', 'break; endswitch'],
  switch_fallthrough: ['switch $a.x; case l(1); add $d, $a, $b; case l(2)', 'endswitch'],
  call: ['call l$l'],
  call_conditional: ['callc_nz $a.x, l$l'],
};

function declareResources({ arraySize }, stage) {
  const textures = ['texture2d', 'texturecube', 'texture3d', 'texture2d', 'buffer'];
  const floats = '(float,float,float,float)';
  const row = (i) => `{${[0, 1, 2, 3].map((j) => formatFloat(4 * i + j))}}`;
  return `dcl_globalFlags refactoringAllowed;
    dcl_immediateConstantBuffer {${Array.from({ length: arraySize }, (_, i) => row(i))}};
    dcl_constantbuffer cb0[${arraySize}], dynamicIndexed;
    dcl_sampler s0, mode_default; dcl_sampler s1, mode_comparison;
    ${repeatLines(textures.length, (i) => `dcl_resource_${textures[i]} ${floats} t${i}`)}
    dcl_resource_raw t5; dcl_resource_structured t6, 32; dcl_resource_texturecubearray ${floats} t7;
    dcl_uav_raw u0; dcl_uav_typed_texture2d (uint,uint,uint,uint) u1;
    ${stage === 'compute' ? 'dcl_tgsm_raw g0, 16384;' : ''}`;
}

/** The model, the declarations, and the code before and after the body. `r0` is the result. */
function describeStage(stage, { varyings, groupSize }) {
  const forVaryings = (format) => repeatLines(varyings, (i) => format(i + 1));
  const outputs = `dcl_output_siv o0, position; ${forVaryings((i) => `dcl_output o${i}`)}`;
  const readVaryings = (file) => forVaryings((i) => `add r0, r0, ${file}[${i}]`);
  const writeVaryings = forVaryings((i) => `add o${i}, r0, l(${i}.0)`);
  const declareVertices = (file) => repeatLines(varyings + 1, (i) => `dcl_input ${file}[3][${i}]`);
  const patch = 'dcl_input_control_point_count 3; dcl_tessellator_domain domain_tri;';
  const factors = ['Ueq0Edge', 'Veq0Edge', 'Weq0Edge', 'Inside'];
  return {
    vertex: {
      model: 'vs',
      declarations: `dcl_input v0; ${outputs}`,
      before: `mov r0, v0; mov o0, v0; ${writeVaryings}`,
      after: 'mov o1, r0',
    },
    pixel: {
      model: 'ps',
      declarations: `${forVaryings((i) => `dcl_input_ps linear v${i}`)} dcl_output o0`,
      before: readVaryings('v'),
      after: 'mov o0, r0',
    },
    geometry: {
      model: 'gs',
      declarations: `dcl_inputprimitive triangle; dcl_outputtopology trianglestrip;
        dcl_maxout ${Math.min(256, Math.floor(256 / (varyings + 1)))};
        ${declareVertices('v')} ${outputs}`,
      before: `${readVaryings('v[0]')} mov o0, v[0][0]; ${writeVaryings}`,
      after: 'mov o1, r0; emit',
    },
    hull: {
      model: 'hs',
      globals: `hs_decls; ${patch} dcl_output_control_point_count 3;
        dcl_tessellator_partitioning partitioning_integer;
        dcl_tessellator_output_primitive output_triangle_cw`,
      declarations: `hs_control_point_phase; ${declareVertices('v')}
        dcl_output o0; ${forVaryings((i) => `dcl_output o${i}`)}`,
      before: `${readVaryings('v[0]')} mov o0, v[0][0]; ${writeVaryings}`,
      after: 'mov o1, r0',
      closing: `hs_fork_phase;
        ${repeatLines(4, (i) => `dcl_output_siv o${i}.x, finalTri${factors[i]}TessFactor`)}
        ${repeatLines(4, (i) => `mov o${i}.x, l(1.0)`)} ret`,
    },
    domain: {
      model: 'ds',
      declarations: `${patch} dcl_input vDomain.xyz; ${declareVertices('vicp')} ${outputs}`,
      before: `mov r0, vDomain.xyzz; ${readVaryings('vicp[0]')} mov o0, r0; ${writeVaryings}`,
      after: 'mov o1, r0',
    },
    compute: {
      model: 'cs',
      declarations: `dcl_input vThreadID.x; dcl_thread_group ${groupSize}, 1, 1`,
      before: 'ld_raw r0, vThreadID.x, u0',
      after: 'store_raw u0.xyzw, vThreadID.x, r0',
    },
  }[stage];
}

function buildStage(stage, genome, { body, subroutines, registerCount }) {
  const {
    model,
    globals = '',
    declarations,
    before,
    after,
    closing = '',
  } = describeStage(stage, genome);
  const size = Math.min(genome.arraySize, Math.floor((4096 - registerCount) / genome.arrayCount));
  return `${model}_5_0; ${globals}; ${declareResources(genome, stage)} ${declarations};
    dcl_temps ${registerCount};
    ${repeatLines(genome.arrayCount, (i) => `dcl_indexableTemp x${i}[${size}], 4`)}
    ${before}; ${body}; ${after}; ret; ${subroutines}; ${closing}`;
}

export default {
  stages: Object.keys(PARTNERS),
  maxTemporaries: 2048,
  statements,
  blocks,
  cases: { opening: 'switch $a.x', label: 'case l($l)', jump: 'break', closing: 'endswitch' },
  subroutine: ['label l$l', 'ret'],
  register: (index) => `r${index}`,
  initialize: (register, index) => `mad ${register}, r0.yzwx, cb0[0], l(${formatFloat(index)})`,
  accumulate: (register) => `xor r0, r0, ${register}`,
  buildPipeline: (genome, code) => buildStages(buildStage, genome, code),
};
