/* The one list of DXBC instructions, for the decoder, the assembler and the listing. */
#ifndef SLUICE_DXBC_OPCODES_H
#define SLUICE_DXBC_OPCODES_H

#include "dxbc/tokens.h"

/* An opcode has a letter for each operand. Capitals are written:
 *
 *   F f  floats        I i  integers     U u  unsigned integers or bits     D d  doubles
 *   R r  raw bits, which a modifier or _sat makes floats                    c    one integer
 *   t    a t#, u#, g# or the rasterizer, read                               W    a u# or g#
 *   s    a sampler     l    a label      m    a stream      p    an interface
 *   x    whatever a declaration declares
 *
 * A declaration's other tokens follow its operand. fcall has one before its operand. */

enum dxbc_opcode_kind {
    DXBC_PLAIN,
    DXBC_TEST, /* It has DXBC_IF_NONZERO. */
    DXBC_DECLARATION,
    DXBC_FEEDBACK /* For tiled resources. */
};

enum {
    DXBC_IN_ANY = (1 << DXBC_PROGRAM_TYPES) - 1,
    DXBC_IN_PS = 1 << DXBC_PS,
    DXBC_IN_GS = 1 << DXBC_GS,
    DXBC_IN_HS = 1 << DXBC_HS,
    DXBC_IN_TESS = 1 << DXBC_HS | 1 << DXBC_DS,
    DXBC_IN_CS = 1 << DXBC_CS
};

/* clang-format off */
/*    id                 number name                operands   stages first model, kind */
#define DXBC_OPCODES(X) \
    X(ADD,               0,   "add",                "Fff",     ANY,  40, PLAIN) \
    X(AND,               1,   "and",                "Uuu",     ANY,  40, PLAIN) \
    X(BREAK,             2,   "break",              "",        ANY,  40, PLAIN) \
    X(BREAKC,            3,   "breakc",             "c",       ANY,  40, TEST) \
    X(CALL,              4,   "call",               "l",       ANY,  40, PLAIN) \
    X(CALLC,             5,   "callc",              "cl",      ANY,  40, TEST) \
    X(CASE,              6,   "case",               "c",       ANY,  40, PLAIN) \
    X(CONTINUE,          7,   "continue",           "",        ANY,  40, PLAIN) \
    X(CONTINUEC,         8,   "continuec",          "c",       ANY,  40, TEST) \
    X(CUT,               9,   "cut",                "",        GS,   40, PLAIN) \
    X(DEFAULT,           10,  "default",            "",        ANY,  40, PLAIN) \
    X(DERIV_RTX,         11,  "deriv_rtx",          "Ff",      PS,   40, PLAIN) \
    X(DERIV_RTY,         12,  "deriv_rty",          "Ff",      PS,   40, PLAIN) \
    X(DISCARD,           13,  "discard",            "c",       PS,   40, TEST) \
    X(DIV,               14,  "div",                "Fff",     ANY,  40, PLAIN) \
    X(DP2,               15,  "dp2",                "Fff",     ANY,  40, PLAIN) \
    X(DP3,               16,  "dp3",                "Fff",     ANY,  40, PLAIN) \
    X(DP4,               17,  "dp4",                "Fff",     ANY,  40, PLAIN) \
    X(ELSE,              18,  "else",               "",        ANY,  40, PLAIN) \
    X(EMIT,              19,  "emit",               "",        GS,   40, PLAIN) \
    X(EMIT_THEN_CUT,     20,  "emit_then_cut",      "",        GS,   40, PLAIN) \
    X(ENDIF,             21,  "endif",              "",        ANY,  40, PLAIN) \
    X(ENDLOOP,           22,  "endloop",            "",        ANY,  40, PLAIN) \
    X(ENDSWITCH,         23,  "endswitch",          "",        ANY,  40, PLAIN) \
    X(EQ,                24,  "eq",                 "Uff",     ANY,  40, PLAIN) \
    X(EXP,               25,  "exp",                "Ff",      ANY,  40, PLAIN) \
    X(FRC,               26,  "frc",                "Ff",      ANY,  40, PLAIN) \
    X(FTOI,              27,  "ftoi",               "If",      ANY,  40, PLAIN) \
    X(FTOU,              28,  "ftou",               "Uf",      ANY,  40, PLAIN) \
    X(GE,                29,  "ge",                 "Uff",     ANY,  40, PLAIN) \
    X(IADD,              30,  "iadd",               "Iii",     ANY,  40, PLAIN) \
    X(IF,                31,  "if",                 "c",       ANY,  40, TEST) \
    X(IEQ,               32,  "ieq",                "Uii",     ANY,  40, PLAIN) \
    X(IGE,               33,  "ige",                "Uii",     ANY,  40, PLAIN) \
    X(ILT,               34,  "ilt",                "Uii",     ANY,  40, PLAIN) \
    X(IMAD,              35,  "imad",               "Iiii",    ANY,  40, PLAIN) \
    X(IMAX,              36,  "imax",               "Iii",     ANY,  40, PLAIN) \
    X(IMIN,              37,  "imin",               "Iii",     ANY,  40, PLAIN) \
    X(IMUL,              38,  "imul",               "IIii",    ANY,  40, PLAIN) \
    X(INE,               39,  "ine",                "Uii",     ANY,  40, PLAIN) \
    X(INEG,              40,  "ineg",               "Ii",      ANY,  40, PLAIN) \
    X(ISHL,              41,  "ishl",               "Iii",     ANY,  40, PLAIN) \
    X(ISHR,              42,  "ishr",               "Iii",     ANY,  40, PLAIN) \
    X(ITOF,              43,  "itof",               "Fi",      ANY,  40, PLAIN) \
    X(LABEL,             44,  "label",              "l",       ANY,  40, PLAIN) \
    X(LD,                45,  "ld",                 "Rit",     ANY,  40, PLAIN) \
    X(LDMS,              46,  "ldms",               "Riti",    ANY,  40, PLAIN) \
    X(LOG,               47,  "log",                "Ff",      ANY,  40, PLAIN) \
    X(LOOP,              48,  "loop",               "",        ANY,  40, PLAIN) \
    X(LT,                49,  "lt",                 "Uff",     ANY,  40, PLAIN) \
    X(MAD,               50,  "mad",                "Ffff",    ANY,  40, PLAIN) \
    X(MIN,               51,  "min",                "Fff",     ANY,  40, PLAIN) \
    X(MAX,               52,  "max",                "Fff",     ANY,  40, PLAIN) \
    X(CUSTOMDATA,        53,  "customdata",         "",        ANY,  40, DECLARATION) \
    X(MOV,               54,  "mov",                "Rr",      ANY,  40, PLAIN) \
    X(MOVC,              55,  "movc",               "Rurr",    ANY,  40, PLAIN) \
    X(MUL,               56,  "mul",                "Fff",     ANY,  40, PLAIN) \
    X(NE,                57,  "ne",                 "Uff",     ANY,  40, PLAIN) \
    X(NOP,               58,  "nop",                "",        ANY,  40, PLAIN) \
    X(NOT,               59,  "not",                "Uu",      ANY,  40, PLAIN) \
    X(OR,                60,  "or",                 "Uuu",     ANY,  40, PLAIN) \
    X(RESINFO,           61,  "resinfo",            "Rit",     ANY,  40, PLAIN) \
    X(RET,               62,  "ret",                "",        ANY,  40, PLAIN) \
    X(RETC,              63,  "retc",               "c",       ANY,  40, TEST) \
    X(ROUND_NE,          64,  "round_ne",           "Ff",      ANY,  40, PLAIN) \
    X(ROUND_NI,          65,  "round_ni",           "Ff",      ANY,  40, PLAIN) \
    X(ROUND_PI,          66,  "round_pi",           "Ff",      ANY,  40, PLAIN) \
    X(ROUND_Z,           67,  "round_z",            "Ff",      ANY,  40, PLAIN) \
    X(RSQ,               68,  "rsq",                "Ff",      ANY,  40, PLAIN) \
    X(SAMPLE,            69,  "sample",             "Rfts",    PS,   40, PLAIN) \
    X(SAMPLE_C,          70,  "sample_c",           "Rftsf",   PS,   40, PLAIN) \
    X(SAMPLE_C_LZ,       71,  "sample_c_lz",        "Rftsf",   ANY,  40, PLAIN) \
    X(SAMPLE_L,          72,  "sample_l",           "Rftsf",   ANY,  40, PLAIN) \
    X(SAMPLE_D,          73,  "sample_d",           "Rftsff",  ANY,  40, PLAIN) \
    X(SAMPLE_B,          74,  "sample_b",           "Rftsf",   PS,   40, PLAIN) \
    X(SQRT,              75,  "sqrt",               "Ff",      ANY,  40, PLAIN) \
    X(SWITCH,            76,  "switch",             "c",       ANY,  40, PLAIN) \
    X(SINCOS,            77,  "sincos",             "FFf",     ANY,  40, PLAIN) \
    X(UDIV,              78,  "udiv",               "UUuu",    ANY,  40, PLAIN) \
    X(ULT,               79,  "ult",                "Uuu",     ANY,  40, PLAIN) \
    X(UGE,               80,  "uge",                "Uuu",     ANY,  40, PLAIN) \
    X(UMUL,              81,  "umul",               "UUuu",    ANY,  40, PLAIN) \
    X(UMAD,              82,  "umad",               "Uuuu",    ANY,  40, PLAIN) \
    X(UMAX,              83,  "umax",               "Uuu",     ANY,  40, PLAIN) \
    X(UMIN,              84,  "umin",               "Uuu",     ANY,  40, PLAIN) \
    X(USHR,              85,  "ushr",               "Uuu",     ANY,  40, PLAIN) \
    X(UTOF,              86,  "utof",               "Fu",      ANY,  40, PLAIN) \
    X(XOR,               87,  "xor",                "Uuu",     ANY,  40, PLAIN) \
    X(DCL_RESOURCE,      88,  "dcl_resource",       "x",       ANY,  40, DECLARATION) \
    X(DCL_CONSTANTBUFFER, 89,  "dcl_constantbuffer", "x",       ANY,  40, DECLARATION) \
    X(DCL_SAMPLER,       90,  "dcl_sampler",        "x",       ANY,  40, DECLARATION) \
    X(DCL_INDEXRANGE,    91,  "dcl_indexrange",     "x",       ANY,  40, DECLARATION) \
    X(DCL_OUTPUTTOPOLOGY, 92,  "dcl_outputtopology", "",        GS,   40, DECLARATION) \
    X(DCL_INPUTPRIMITIVE, 93,  "dcl_inputprimitive", "",        GS,   40, DECLARATION) \
    X(DCL_MAXOUT,        94,  "dcl_maxout",         "",        GS,   40, DECLARATION) \
    X(DCL_INPUT,         95,  "dcl_input",          "x",       ANY,  40, DECLARATION) \
    X(DCL_INPUT_SGV,     96,  "dcl_input_sgv",      "x",       ANY,  40, DECLARATION) \
    X(DCL_INPUT_SIV,     97,  "dcl_input_siv",      "x",       ANY,  40, DECLARATION) \
    X(DCL_INPUT_PS,      98,  "dcl_input_ps",       "x",       PS,   40, DECLARATION) \
    X(DCL_INPUT_PS_SGV,  99,  "dcl_input_ps_sgv",   "x",       PS,   40, DECLARATION) \
    X(DCL_INPUT_PS_SIV,  100, "dcl_input_ps_siv",   "x",       PS,   40, DECLARATION) \
    X(DCL_OUTPUT,        101, "dcl_output",         "x",       ANY,  40, DECLARATION) \
    X(DCL_OUTPUT_SGV,    102, "dcl_output_sgv",     "x",       ANY,  40, DECLARATION) \
    X(DCL_OUTPUT_SIV,    103, "dcl_output_siv",     "x",       ANY,  40, DECLARATION) \
    X(DCL_TEMPS,         104, "dcl_temps",          "",        ANY,  40, DECLARATION) \
    X(DCL_INDEXABLE_TEMP, 105, "dcl_indexableTemp",  "",        ANY,  40, DECLARATION) \
    X(DCL_GLOBAL_FLAGS,  106, "dcl_globalFlags",    "",        ANY,  40, DECLARATION) \
    X(LOD,               108, "lod",                "Rfts",    PS,   41, PLAIN) \
    X(GATHER4,           109, "gather4",            "Rfts",    ANY,  41, PLAIN) \
    X(SAMPLEPOS,         110, "samplepos",          "Rti",     ANY,  41, PLAIN) \
    X(SAMPLEINFO,        111, "sampleinfo",         "Rt",      ANY,  41, PLAIN) \
    X(HS_DECLS,          113, "hs_decls",           "",        HS,   50, PLAIN) \
    X(HS_CONTROL_POINT_PHASE, 114, "hs_control_point_phase", "",        HS,   50, PLAIN) \
    X(HS_FORK_PHASE,     115, "hs_fork_phase",      "",        HS,   50, PLAIN) \
    X(HS_JOIN_PHASE,     116, "hs_join_phase",      "",        HS,   50, PLAIN) \
    X(EMIT_STREAM,       117, "emit_stream",        "m",       GS,   50, PLAIN) \
    X(CUT_STREAM,        118, "cut_stream",         "m",       GS,   50, PLAIN) \
    X(EMIT_THEN_CUT_STREAM, 119, "emit_then_cut_stream", "m",       GS,   50, PLAIN) \
    X(FCALL,             120, "fcall",              "p",       ANY,  50, PLAIN) \
    X(BUFINFO,           121, "bufinfo",            "Rt",      ANY,  40, PLAIN) \
    X(DERIV_RTX_COARSE,  122, "deriv_rtx_coarse",   "Ff",      PS,   50, PLAIN) \
    X(DERIV_RTX_FINE,    123, "deriv_rtx_fine",     "Ff",      PS,   50, PLAIN) \
    X(DERIV_RTY_COARSE,  124, "deriv_rty_coarse",   "Ff",      PS,   50, PLAIN) \
    X(DERIV_RTY_FINE,    125, "deriv_rty_fine",     "Ff",      PS,   50, PLAIN) \
    X(GATHER4_C,         126, "gather4_c",          "Rftsf",   ANY,  50, PLAIN) \
    X(GATHER4_PO,        127, "gather4_po",         "Rfits",   ANY,  50, PLAIN) \
    X(GATHER4_PO_C,      128, "gather4_po_c",       "Rfitsf",  ANY,  50, PLAIN) \
    X(RCP,               129, "rcp",                "Ff",      ANY,  50, PLAIN) \
    X(F32TOF16,          130, "f32tof16",           "Uf",      ANY,  50, PLAIN) \
    X(F16TOF32,          131, "f16tof32",           "Fu",      ANY,  50, PLAIN) \
    X(UADDC,             132, "uaddc",              "UUuu",    ANY,  50, PLAIN) \
    X(USUBB,             133, "usubb",              "UUuu",    ANY,  50, PLAIN) \
    X(COUNTBITS,         134, "countbits",          "Uu",      ANY,  50, PLAIN) \
    X(FIRSTBIT_HI,       135, "firstbit_hi",        "Uu",      ANY,  50, PLAIN) \
    X(FIRSTBIT_LO,       136, "firstbit_lo",        "Uu",      ANY,  50, PLAIN) \
    X(FIRSTBIT_SHI,      137, "firstbit_shi",       "Ui",      ANY,  50, PLAIN) \
    X(UBFE,              138, "ubfe",               "Uuuu",    ANY,  50, PLAIN) \
    X(IBFE,              139, "ibfe",               "Iiii",    ANY,  50, PLAIN) \
    X(BFI,               140, "bfi",                "Uuuuu",   ANY,  50, PLAIN) \
    X(BFREV,             141, "bfrev",              "Uu",      ANY,  50, PLAIN) \
    X(SWAPC,             142, "swapc",              "RRurr",   ANY,  50, PLAIN) \
    X(DCL_STREAM,        143, "dcl_stream",         "x",       GS,   50, DECLARATION) \
    X(DCL_FUNCTION_BODY, 144, "dcl_function_body",  "",        ANY,  50, DECLARATION) \
    X(DCL_FUNCTION_TABLE, 145, "dcl_function_table", "",        ANY,  50, DECLARATION) \
    X(DCL_INTERFACE,     146, "dcl_interface",      "",        ANY,  50, DECLARATION) \
    X(DCL_INPUT_CONTROL_POINT_COUNT, 147,                                                         \
      "dcl_input_control_point_count", "", TESS, 50, DECLARATION) \
    X(DCL_OUTPUT_CONTROL_POINT_COUNT, 148,                                                        \
      "dcl_output_control_point_count", "", HS, 50, DECLARATION) \
    X(DCL_TESSELLATOR_DOMAIN, 149, "dcl_tessellator_domain", "",        TESS, 50, DECLARATION) \
    X(DCL_TESSELLATOR_PARTITIONING, 150, "dcl_tessellator_partitioning", "", HS, 50, DECLARATION) \
    X(DCL_TESSELLATOR_OUTPUT_PRIMITIVE, 151,                                                      \
      "dcl_tessellator_output_primitive", "", HS, 50, DECLARATION) \
    X(DCL_HS_MAX_TESSFACTOR, 152, "dcl_hs_max_tessfactor", "",        HS,   50, DECLARATION) \
    X(DCL_HS_FORK_PHASE_INSTANCE_COUNT, 153,                                                      \
      "dcl_hs_fork_phase_instance_count", "", HS, 50, DECLARATION) \
    X(DCL_HS_JOIN_PHASE_INSTANCE_COUNT, 154,                                                      \
      "dcl_hs_join_phase_instance_count", "", HS, 50, DECLARATION) \
    X(DCL_THREAD_GROUP,  155, "dcl_thread_group",   "",        CS,   40, DECLARATION) \
    X(DCL_UAV_TYPED,     156, "dcl_uav_typed",      "x",       ANY,  40, DECLARATION) \
    X(DCL_UAV_RAW,       157, "dcl_uav_raw",        "x",       ANY,  40, DECLARATION) \
    X(DCL_UAV_STRUCTURED, 158, "dcl_uav_structured", "x",       ANY,  40, DECLARATION) \
    X(DCL_TGSM_RAW,      159, "dcl_tgsm_raw",       "x",       CS,   40, DECLARATION) \
    X(DCL_TGSM_STRUCTURED, 160, "dcl_tgsm_structured", "x",       CS,   40, DECLARATION) \
    X(DCL_RESOURCE_RAW,  161, "dcl_resource_raw",   "x",       ANY,  40, DECLARATION) \
    X(DCL_RESOURCE_STRUCTURED, 162, "dcl_resource_structured", "x",       ANY,  40, DECLARATION) \
    X(LD_UAV_TYPED,      163, "ld_uav_typed",       "Rit",     ANY,  50, PLAIN) \
    X(STORE_UAV_TYPED,   164, "store_uav_typed",    "Wir",     ANY,  50, PLAIN) \
    X(LD_RAW,            165, "ld_raw",             "Rit",     ANY,  40, PLAIN) \
    X(STORE_RAW,         166, "store_raw",          "Wir",     ANY,  40, PLAIN) \
    X(LD_STRUCTURED,     167, "ld_structured",      "Riit",    ANY,  40, PLAIN) \
    X(STORE_STRUCTURED,  168, "store_structured",   "Wiir",    ANY,  40, PLAIN) \
    X(ATOMIC_AND,        169, "atomic_and",         "Wiu",     ANY,  50, PLAIN) \
    X(ATOMIC_OR,         170, "atomic_or",          "Wiu",     ANY,  50, PLAIN) \
    X(ATOMIC_XOR,        171, "atomic_xor",         "Wiu",     ANY,  50, PLAIN) \
    X(ATOMIC_CMP_STORE,  172, "atomic_cmp_store",   "Wiuu",    ANY,  50, PLAIN) \
    X(ATOMIC_IADD,       173, "atomic_iadd",        "Wii",     ANY,  50, PLAIN) \
    X(ATOMIC_IMAX,       174, "atomic_imax",        "Wii",     ANY,  50, PLAIN) \
    X(ATOMIC_IMIN,       175, "atomic_imin",        "Wii",     ANY,  50, PLAIN) \
    X(ATOMIC_UMAX,       176, "atomic_umax",        "Wiu",     ANY,  50, PLAIN) \
    X(ATOMIC_UMIN,       177, "atomic_umin",        "Wiu",     ANY,  50, PLAIN) \
    X(IMM_ATOMIC_ALLOC,  178, "imm_atomic_alloc",   "UW",      ANY,  50, PLAIN) \
    X(IMM_ATOMIC_CONSUME, 179, "imm_atomic_consume", "UW",      ANY,  50, PLAIN) \
    X(IMM_ATOMIC_IADD,   180, "imm_atomic_iadd",    "UWii",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_AND,    181, "imm_atomic_and",     "UWiu",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_OR,     182, "imm_atomic_or",      "UWiu",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_XOR,    183, "imm_atomic_xor",     "UWiu",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_EXCH,   184, "imm_atomic_exch",    "UWiu",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_CMP_EXCH, 185, "imm_atomic_cmp_exch", "UWiuu",   ANY,  50, PLAIN) \
    X(IMM_ATOMIC_IMAX,   186, "imm_atomic_imax",    "UWii",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_IMIN,   187, "imm_atomic_imin",    "UWii",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_UMAX,   188, "imm_atomic_umax",    "UWiu",    ANY,  50, PLAIN) \
    X(IMM_ATOMIC_UMIN,   189, "imm_atomic_umin",    "UWiu",    ANY,  50, PLAIN) \
    X(SYNC,              190, "sync",               "",        ANY,  40, PLAIN) \
    X(DADD,              191, "dadd",               "Ddd",     ANY,  50, PLAIN) \
    X(DMAX,              192, "dmax",               "Ddd",     ANY,  50, PLAIN) \
    X(DMIN,              193, "dmin",               "Ddd",     ANY,  50, PLAIN) \
    X(DMUL,              194, "dmul",               "Ddd",     ANY,  50, PLAIN) \
    X(DEQ,               195, "deq",                "Udd",     ANY,  50, PLAIN) \
    X(DGE,               196, "dge",                "Udd",     ANY,  50, PLAIN) \
    X(DLT,               197, "dlt",                "Udd",     ANY,  50, PLAIN) \
    X(DNE,               198, "dne",                "Udd",     ANY,  50, PLAIN) \
    X(DMOV,              199, "dmov",               "Dd",      ANY,  50, PLAIN) \
    X(DMOVC,             200, "dmovc",              "Dudd",    ANY,  50, PLAIN) \
    X(DTOF,              201, "dtof",               "Fd",      ANY,  50, PLAIN) \
    X(FTOD,              202, "ftod",               "Df",      ANY,  50, PLAIN) \
    X(EVAL_SNAPPED,      203, "eval_snapped",       "Ffi",     PS,   50, PLAIN) \
    X(EVAL_SAMPLE_INDEX, 204, "eval_sample_index",  "Ffi",     PS,   50, PLAIN) \
    X(EVAL_CENTROID,     205, "eval_centroid",      "Ff",      PS,   50, PLAIN) \
    X(DCL_GSINSTANCES,   206, "dcl_gsinstances",    "",        GS,   50, DECLARATION) \
    X(ABORT,             207, "abort",              "",        ANY,  50, PLAIN) \
    X(DEBUG_BREAK,       208, "debug_break",        "",        ANY,  50, PLAIN) \
    X(DDIV,              210, "ddiv",               "Ddd",     ANY,  50, PLAIN) \
    X(DFMA,              211, "dfma",               "Dddd",    ANY,  50, PLAIN) \
    X(DRCP,              212, "drcp",               "Dd",      ANY,  50, PLAIN) \
    X(MSAD,              213, "msad",               "Uuuu",    ANY,  50, PLAIN) \
    X(DTOI,              214, "dtoi",               "Id",      ANY,  50, PLAIN) \
    X(DTOU,              215, "dtou",               "Ud",      ANY,  50, PLAIN) \
    X(ITOD,              216, "itod",               "Di",      ANY,  50, PLAIN) \
    X(UTOD,              217, "utod",               "Du",      ANY,  50, PLAIN) \
    X(GATHER4_S,         219, "gather4_s",          "RUfts",   ANY,  50, FEEDBACK) \
    X(GATHER4_C_S,       220, "gather4_c_s",        "RUftsf",  ANY,  50, FEEDBACK) \
    X(GATHER4_PO_S,      221, "gather4_po_s",       "RUfits",  ANY,  50, FEEDBACK) \
    X(GATHER4_PO_C_S,    222, "gather4_po_c_s",     "RUfitsf", ANY,  50, FEEDBACK) \
    X(LD_S,              223, "ld_s",               "RUit",    ANY,  50, FEEDBACK) \
    X(LDMS_S,            224, "ldms_s",             "RUiti",   ANY,  50, FEEDBACK) \
    X(LD_UAV_TYPED_S,    225, "ld_uav_typed_s",     "RUit",    ANY,  50, FEEDBACK) \
    X(LD_RAW_S,          226, "ld_raw_s",           "RUit",    ANY,  50, FEEDBACK) \
    X(LD_STRUCTURED_S,   227, "ld_structured_s",    "RUiit",   ANY,  50, FEEDBACK) \
    X(SAMPLE_L_S,        228, "sample_l_s",         "RUftsf",  ANY,  50, FEEDBACK) \
    X(SAMPLE_C_LZ_S,     229, "sample_c_lz_s",      "RUftsf",  ANY,  50, FEEDBACK) \
    X(SAMPLE_CL_S,       230, "sample_cl_s",        "RUftsf",  PS,   50, FEEDBACK) \
    X(SAMPLE_B_CL_S,     231, "sample_b_cl_s",      "RUftsff", PS,   50, FEEDBACK) \
    X(SAMPLE_D_CL_S,     232, "sample_d_cl_s",      "RUftsfff", ANY,  50, FEEDBACK) \
    X(SAMPLE_C_CL_S,     233, "sample_c_cl_s",      "RUftsff", PS,   50, FEEDBACK) \
    X(CHECK_ACCESS_FULLY_MAPPED, 234, "check_access_fully_mapped", "Uu",      ANY,  50, FEEDBACK)
/* clang-format on */

#define AS_ENUM(id, number, name, operands, stages, model, kind) DXBC_OP_##id = (number),
enum dxbc_op { DXBC_OPCODES(AS_ENUM) DXBC_OP_COUNT };
#undef AS_ENUM

enum { DXBC_MAX_OPERANDS = 8 };

struct dxbc_opcode {
    uint8_t stages; /* Zero in the gaps of the table. */
    uint8_t model;  /* 40, 41 or 50. */
    uint8_t kind;
    uint8_t operand_count;
    char operands[DXBC_MAX_OPERANDS + 1];
    uint8_t name_length;
    char name[34];
};

/* Indexed by enum dxbc_op. */
extern HIDDEN const struct dxbc_opcode dxbc_opcodes[DXBC_OP_COUNT];

static inline bool dxbc_has_destination(const struct dxbc_opcode *opcode) {
    return opcode->operands[0] >= 'A' && opcode->operands[0] <= 'Z';
}

/* The instruction that a DXBC_FEEDBACK one adds a status to. Any other stays as it is. */
enum dxbc_op dxbc_without_feedback(enum dxbc_op op);

#endif
