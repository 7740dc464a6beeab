/* Shaders whose results can be compared between devices.
 *
 * Floats are kept on a coarse grid, so that sums and products are exact and no branch, rounding or
 * conversion can go two ways. Every result is then folded into two outputs: a sum and a hash. */
#include "generator/dxbc/draft.h"

enum { MOST_ITERATIONS = 5 };

static void put_bits(struct dxbc_draft *d, const char *name, unsigned temp, const char *last) {
    put(d, "%s r%u.xyzw, ", name, temp);
    put_source(d, 'u', false, false);
    put(d, ", %s\n", last);
}

void put_selector(struct dxbc_draft *d, unsigned bits) {
    put(d, "ushr r%u.x, r%u.%c, l(%u)\n", SPARE_TEMP, HASH_TEMP, "xyzw"[below(d->dice, 4)], 7U);
    put(d, "and r%u.x, r%u.x, l(%u)\n", SPARE_TEMP, SPARE_TEMP, (1U << bits) - 1);
}

/* All loops spend one count. */
void put_loop_limit(struct dxbc_draft *d) {
    put(d, "iadd r%u.w, r%u.w, l(1)\n", OWN_TEMP, OWN_TEMP);
    put(d, "ult r%u.x, l(%u), r%u.w\n", SPARE_TEMP, MOST_ITERATIONS, OWN_TEMP);
    put(d, "breakc_nz r%u.x\n", SPARE_TEMP);
}

void put_results(struct dxbc_draft *d) {
    for (unsigned i = 0; i < 2; i++) {
        if (d->type == DXBC_PS)
            put(d, "mov o%u.xyzw, r%u.xyzw\n", i, SUM_TEMP + i);
        else
            put(d, "store_uav_typed u%u.xyzw, r%u.xxxx, r%u.xyzw\n", 6 + i, OWN_TEMP, SUM_TEMP + i);
    }
}

/* Every step is exact. */
static void return_to_grid(struct dxbc_draft *d, unsigned temp) {
    put(d, "mul r%u.xyzw, r%u.xyzw, l(8.0)\n", temp, temp);
    put(d, "ftoi r%u.xyzw, r%u.xyzw\n", temp, temp);
    put(d, "and r%u.xyzw, r%u.xyzw, l(63)\n", temp, temp);
    put(d, "utof r%u.xyzw, r%u.xyzw\n", temp, temp);
    put(d, "mad r%u.xyzw, r%u.xyzw, l(0.125), l(-4.0)\n", temp, temp);
}

static void fold_floats(struct dxbc_draft *d, unsigned temp) {
    put(d, "add r%u.xyzw, r%u.xyzw, r%u.xyzw\n", SUM_TEMP, SUM_TEMP, temp);
}

/* Takes in the temporaries that the last instruction wrote. */
static void fold(struct dxbc_draft *d) {
    for (unsigned temp = FLOAT_TEMPS; temp < SUM_TEMP; temp++) {
        if (!(d->written >> temp & 1))
            continue;
        if (temp < INTEGER_TEMPS) {
            fold_floats(d, temp);
            return_to_grid(d, temp);
            continue;
        }
        put(d, "imad r%u.xyzw, r%u.yzwx, l(1021), r%u.xyzw\n", HASH_TEMP, HASH_TEMP, temp);
        put(d, "and r%u.xyzw, r%u.xyzw, l(7, 3, 3, 1)\n", INDEX_TEMP, HASH_TEMP);
    }
    if (d->written >> ROUGH_TEMP & 1)
        fold_floats(d, ROUGH_TEMP);
    d->written = 0;
}

static void put_float_temp(struct dxbc_draft *d) {
    put(d, "r%u", FLOAT_TEMPS + below(d->dice, 2));
    put_swizzle(d, XYZW, false);
}

/* The last operand is positive, and at most 4.125. */
static void put_rough(struct dxbc_draft *d, enum dxbc_op op) {
    put(d, "add r%u.xyzw, |", SPARE_TEMP);
    put_float_temp(d);
    put(d, "|, l(0.125)\n%s%s ", dxbc_opcodes[op].name, chance(d, 8) ? "_sat" : "");
    if (op == DXBC_OP_SINCOS && chance(d, 2))
        put(d, "null, r%u.xyzw", ROUGH_TEMP);
    else
        put(d, "r%u.xyzw%s", ROUGH_TEMP, op == DXBC_OP_SINCOS ? ", null" : "");
    if (op == DXBC_OP_DIV) {
        put(d, ", ");
        put_source(d, 'f', false, true);
    }
    put(d, ", r%u.xyzw\n", SPARE_TEMP);
    d->written |= 1U << ROUGH_TEMP;
}

/* Its operand is a small integer, or a half float that is normal and below 2. */
static void put_conversion(struct dxbc_draft *d, enum dxbc_op op) {
    if (op == DXBC_OP_F16TOF32) {
        put_bits(d, "and", SPARE_TEMP, "l(0xffffbfff)");
        put(d, "or r%u.xyzw, r%u.xyzw, l(0x3000)\n", SPARE_TEMP, SPARE_TEMP);
    } else {
        put_bits(d, op == DXBC_OP_ITOF ? "ishr" : "ushr", SPARE_TEMP, "l(26)");
    }
    put(d, "%s ", dxbc_opcodes[op].name);
    put_destination(d, 'F', 4);
    put(d, ", r%u.xyzw\n", SPARE_TEMP);
}

/* Only a fine derivative of an arbitrary value is the same everywhere. */
static void put_coarse_derivative(struct dxbc_draft *d, enum dxbc_op op) {
    put(d, "mul r%u.xyzw, v0.xyyx, l(0.5, 1.0, -2.0, 4.0)\n", SPARE_TEMP);
    put(d, "%s r%u.xyzw, r%u.xyzw\n", dxbc_opcodes[op].name, ROUGH_TEMP, SPARE_TEMP);
    d->written |= 1U << ROUGH_TEMP;
}

static bool put_comparably(struct dxbc_draft *d, enum dxbc_op op) {
    switch (op) {
    case DXBC_OP_DIV:
    case DXBC_OP_EXP:
    case DXBC_OP_LOG:
    case DXBC_OP_RCP:
    case DXBC_OP_RSQ:
    case DXBC_OP_SINCOS:
    case DXBC_OP_SQRT:
        put_rough(d, op);
        return true;
    case DXBC_OP_ITOF:
    case DXBC_OP_UTOF:
    case DXBC_OP_F16TOF32:
        put_conversion(d, op);
        return true;
    case DXBC_OP_DERIV_RTX:
    case DXBC_OP_DERIV_RTY:
    case DXBC_OP_DERIV_RTX_COARSE:
    case DXBC_OP_DERIV_RTY_COARSE:
        if (is_uniform(d))
            put_coarse_derivative(d, op);
        return is_uniform(d);
    case DXBC_OP_DERIV_RTX_FINE:
    case DXBC_OP_DERIV_RTY_FINE:
    case DXBC_OP_SAMPLE:
    case DXBC_OP_SAMPLE_B:
    case DXBC_OP_SAMPLE_C:
    case DXBC_OP_SYNC:
        return is_uniform(d) && try_instruction(d, op);
    /* The results of these depend on the order of invocations, or WebGPU lacks them. */
    case DXBC_OP_IMM_ATOMIC_ALLOC:
    case DXBC_OP_IMM_ATOMIC_CONSUME:
    case DXBC_OP_LOD:
    case DXBC_OP_GATHER4_PO:
    case DXBC_OP_GATHER4_PO_C:
    case DXBC_OP_ABORT:
        return false;
    default:
        return try_instruction(d, op);
    }
}

bool try_comparable_instruction(struct dxbc_draft *d, enum dxbc_op op) {
    d->raw_letter = has_operand(op, "F") || chance(d, 2) ? 'f' : 'u';
    if (!is_allowed(d, op) || !put_comparably(d, op))
        return false;
    fold(d);
    return true;
}

static void declare_pixel_stage(struct dxbc_draft *d) {
    put(d,
        "dcl_input_ps_siv linear noperspective v0.xyzw, position\n"
        "dcl_input_ps constant v1.xyzw\n"
        "dcl_input_ps linear%s v2.xyzw\n"
        "dcl_output o0.xyzw\n"
        "dcl_output o1.xyzw\n"
        "// Output signature:\n"
        "// SV_Target 0 xyzw 0 TARGET float xyzw\n"
        "// SV_Target 1 xyzw 1 TARGET uint xyzw\n",
        chance(d, 4) ? " noperspective" : "");
    add_place(&d->sources, named_place(XYZW, "v1"));
    declare_temps(d);
    put(d, "ftou r%u.xy, v0.xyxx\n", OWN_TEXEL_TEMP);
    put(d, "mov r%u.xyzw, v2.xyzw\n", SUM_TEMP);
}

static void declare_compute_stage(struct dxbc_draft *d) {
    put(d, "dcl_uav_typed_buffer (float,float,float,float) u6\n"
           "dcl_uav_typed_buffer (uint,uint,uint,uint) u7\n"
           "dcl_input vThreadID.xyz\n"
           "dcl_input vThreadIDInGroupFlattened\n"
           "dcl_thread_group 8, 2, 1\n");
    add_place(&d->sources, named_place(0, "vThreadIDInGroupFlattened"));
    declare_temps(d);
    put(d, "mov r%u.x, vThreadID.x\n", OWN_TEXEL_TEMP);
    put(d, "imad r%u.y, vThreadID.z, l(4), vThreadID.y\n", OWN_TEXEL_TEMP);
}

/* Gives the temporaries values that differ between lanes and invocations. */
static void fill_temps(struct dxbc_draft *d) {
    put(d, "imad r%u.x, r%u.y, l(16), r%u.x\n", OWN_TEMP, OWN_TEXEL_TEMP, OWN_TEXEL_TEMP);
    put(d, "ishl r%u.y, r%u.x, l(4)\n", OWN_TEMP, OWN_TEMP);
    for (unsigned temp = FLOAT_TEMPS; temp < SUM_TEMP; temp++) {
        put(d, "imad r%u.xyzw, r%u.xxxx, l(", temp, OWN_TEMP);
        for (unsigned lane = 0; lane < 4; lane++)
            put(d, "%s%#x", lane ? ", " : "", dice_word(d->dice) | 1);
        put(d, "), l(%#x)\n", dice_word(d->dice) | 1);
        if (temp >= INTEGER_TEMPS)
            continue;
        put(d, "ushr r%u.xyzw, r%u.xyzw, l(26)\nutof r%u.xyzw, r%u.xyzw\n", temp, temp, temp, temp);
        put(d, "mad r%u.xyzw, r%u.xyzw, l(0.125), l(-4.0)\n", temp, temp);
    }
    d->written = 1U << INTEGER_TEMPS;
    fold(d);
}

void put_comparable_stage(struct dxbc_draft *d, unsigned length) {
    declare_globals(d);
    (d->type == DXBC_PS ? declare_pixel_stage : declare_compute_stage)(d);
    fill_temps(d);
    put_program(d, length);
}
