// TGSI templates. generate.js explains the `$` names.
import { buildStages, createTemplates, formatFloat, PARTNERS, repeatLines } from './common.js';

const INDEX = 'UARL ADDR[0].x, $a.xxxx;';

const statements = {
  ...createTemplates('ADD DP4 POW IDIV MOD UMOD IMUL_HI DST', '$d, $a.yzwx, $b'),
  ...createTemplates('MAD LRP CMP IBFE', '$d, $a, $a.yzwx, $b'),
  ...createTemplates('LIT EXP LOG SIN PK2H UP2H PK4B UP4B IMSB', '$t, $a; ADD $d, $b, $t'),
  ...createTemplates('DSQRT DRSQ DFRAC DROUND DFLR', '$t, $a; DADD $D, $b, $t'),
  DLDEXP: 'DLDEXP $D, $a, $b',
  constant_read: `${INDEX} ADD $d, $b, CONST[ADDR[0].x+1]`,
  table_read: `${INDEX} ADD $d, $b, IMM[ADDR[0].x+1]`,
  array_read: `${INDEX} ADD $d, $b, TEMP[ADDR[0].x+3000](1)`,
  array_write: `${INDEX} MOV TEMP[ADDR[0].x+3000](1), $a; ADD $d, $a, TEMP[3000]`,
  temporary_read: `${INDEX} ADD $d, $b, TEMP[ADDR[0].x]`,
  temporary_write: `${INDEX} MOV TEMP[ADDR[0].x], $b; ADD $d, $a, $b`,
  input_read: `${INDEX} ADD $d, $b, IN[ADDR[0].x]`,
  vertex_read: `${INDEX} ADD $d, $b, IN[ADDR[0].x][ADDR[0].x]`,
  output_write: `${INDEX} ADD $d, $a, $b; MOV OUT[ADDR[0].x+1], $D`,
  sample: 'TEX $d, $a, SAMP[0], 2D',
  sample_cube: 'TXD $d, $a, $b, $a, SAMP[8], CUBE',
  sample_ladder: `${INDEX} TXL $d, $b, SAMP[ADDR[0].x], 2D`,
  gather: 'TG4 $d, $a, IMM[0].xxxx, SAMP[0], 2D, $a.xyz, $b.xyz, $a.yzx, $b.yzx',
  storage_read: 'LOAD $d, BUFFER[0], $a.xxxx',
  storage_ladder: `${INDEX} LOAD $d, BUFFER[ADDR[0].x], $b.xxxx`,
  storage_write: 'ADD $d, $a, $b; STORE BUFFER[0].xyzw, $a.xxxx, $D',
  signed_atomic: 'ATOMIMAX $D.x, BUFFER[0], $a.xxxx, $b',
  barrier: 'BARRIER',
  return: 'UIF $a.xxxx; ELSE; RET; ENDIF',
  break: 'UIF $a.xxxx; BRK; ENDIF',
  continue: 'UIF $a.xxxx; CONT; ENDIF',
  discard: 'KILL_IF $a',
  emit: 'MOV OUT[1], $a; EMIT IMM[0].xxxx',
};

const createLoop = (count) => [
  `MOV $c.x, IMM[0].xxxx; BGNLOOP; USGE $c.y, $c.xxxx, ${count}; UIF $c.yyyy; BRK; ENDIF;
    UADD $c.x, $c.xxxx, IMM[0].yyyy`,
  'ENDLOOP',
];

const blocks = {
  if: ['UIF $a.xxxx', 'ENDIF'],
  if_else: ['IF $a.xxxx', 'ELSE; ADD $d, $a, $b; ENDIF'],
  loop: createLoop('CONST[0].xxxx'),
  loop_counted: createLoop('IMM[0].zzzz'),
  switch: ['SWITCH $a.xxxx; CASE IMM[0].yyyy; ADD $d, $a, $b; DEFAULT', 'BRK; ENDSWITCH'],
  call: ['CAL :@$l'],
};

/** The header, and the code before and after the body. `TEMP[0]` is the result. */
function describeStage(stage, { varyings, groupSize }) {
  const forVaryings = (format) => repeatLines(varyings, (i) => format(i + 1));
  const declare = (file) =>
    `DCL ${file}[0], POSITION; ${forVaryings((i) => `DCL ${file}[${i}], GENERIC[${i}]`)}`;
  const read = (file) => forVaryings((i) => `ADD TEMP[0], TEMP[0], ${file}[${i}]`);
  const write = (file) => repeatLines(varyings + 1, (i) => `MOV ${file}[${i}], TEMP[0]`);
  return {
    vertex: [
      `VERT; DCL IN[0]; ${declare('OUT')}`,
      `MOV TEMP[0], IN[0]; ${write('OUT')}`,
      'MOV OUT[1], TEMP[0]',
    ],
    pixel: [
      `FRAG; ${forVaryings((i) => `DCL IN[${i}], GENERIC[${i}], PERSPECTIVE`)} DCL OUT[0], COLOR`,
      read('IN'),
      'MOV OUT[0], TEMP[0]',
    ],
    geometry: [
      `GEOM; PROPERTY GS_INPUT_PRIMITIVE TRIANGLES; PROPERTY GS_OUTPUT_PRIMITIVE TRIANGLE_STRIP;
        PROPERTY GS_MAX_OUTPUT_VERTICES 8; ${declare('IN[]')} ${declare('OUT')}`,
      `${read('IN[0]')} ${write('OUT')}`,
      'MOV OUT[1], TEMP[0]; EMIT IMM[0].xxxx',
    ],
    hull: [
      `TESS_CTRL; PROPERTY TCS_VERTICES_OUT 3; DCL SV[0], INVOCATIONID; ${declare('IN[]')}
        ${declare('OUT[]')} DCL OUT[${varyings + 1}], TESSOUTER; DCL OUT[${varyings + 2}], TESSINNER`,
      `${read('IN[0]')} MOV OUT[${varyings + 1}], IMM[1].xxxx; MOV OUT[${varyings + 2}], IMM[1].xxxx`,
      write('OUT[SV[0].x]'),
    ],
    domain: [
      `TESS_EVAL; PROPERTY TES_PRIM_MODE 4; PROPERTY TES_SPACING 2; ${declare('IN[]')}
        ${declare('OUT')}`,
      `${read('IN[0]')} ${write('OUT')}`,
      'MOV OUT[1], TEMP[0]',
    ],
    compute: [
      `COMP; PROPERTY CS_FIXED_BLOCK_WIDTH ${groupSize}; PROPERTY CS_FIXED_BLOCK_HEIGHT 1;
        PROPERTY CS_FIXED_BLOCK_DEPTH 1; DCL SV[0], THREAD_ID`,
      'LOAD TEMP[0], BUFFER[0], SV[0].xxxx',
      'STORE BUFFER[0].xyzw, SV[0].xxxx, TEMP[0]',
    ],
  }[stage];
}

/** A call names the number of the instruction that begins its subroutine. */
function resolveLabels(code) {
  const lines = code.split(/[;\n]/).filter((line) => line.trim());
  const starts = lines.flatMap((line, number) => (line.includes('BGNSUB') ? [number] : []));
  return lines.join(';').replace(/@(\d+)/g, (_, label) => starts[label]);
}

function buildStage(stage, genome, { body, subroutines, registerCount }) {
  const { arraySize, iterations } = genome;
  const [header, before, after] = describeStage(stage, genome);
  const define = (i) => `IMM[${i + 2}] FLT32 {${[0, 1, 2, 3].map((j) => formatFloat(4 * i + j))}}`;
  return `${header}; DCL CONST[0..${arraySize}]; DCL ADDR[0]; DCL SAMP[0..8]; DCL BUFFER[0..7];
    DCL SVIEW[0..7], 2D, FLOAT; DCL SVIEW[8], CUBE, FLOAT;
    DCL TEMP[0..${registerCount}]; DCL TEMP[3000..${2999 + Math.min(arraySize, 1024)}], ARRAY(1);
    IMM[0] UINT32 {0, 1, ${iterations}, 0}; IMM[1] FLT32 {1.0, 0.5, 0.25, 3.0};
    ${repeatLines(Math.min(arraySize, 4000), define)}
    ${resolveLabels(`${before}; ${body}; ${after}; END; ${subroutines}`)}`;
}

export default {
  stages: Object.keys(PARTNERS),
  maxTemporaries: 2048,
  statements,
  blocks,
  subroutine: ['BGNSUB', 'ENDSUB'],
  register: (index) => `TEMP[${index}]`,
  initialize: (register, index) =>
    `MAD ${register}, TEMP[${Math.max(index - 1, 0)}].yzwx, CONST[0], IMM[1]`,
  accumulate: (register) => `XOR TEMP[0], TEMP[0], ${register}`,
  buildPipeline: (genome, code) => buildStages(buildStage, genome, code),
};
