#include "values/folding/operations.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* clang-format off */
#define INTEGER(text) {text, VALUE_INTEGER, VALUE_INTEGER, false}
#define FLOAT(text) {text, VALUE_FLOAT, VALUE_FLOAT, false}
#define APPROXIMATE(text) {text, VALUE_FLOAT, VALUE_APPROXIMATION, false}
#define FROM_FLOAT(text) {text, VALUE_FLOAT, VALUE_INTEGER, false}
#define TO_FLOAT(text) {text, VALUE_INTEGER, VALUE_FLOAT, false}
#define D3D9(text) {text, VALUE_FLOAT, VALUE_APPROXIMATION, true}

/* Unless it is precise, a compiler may refactor x * 0 to 0 and x / x to 1. */
const struct operation operations[] = {
    INTEGER("iadd $D, $A, $B"), INTEGER("iadd $D, $A, -$B"), INTEGER("ineg $D, $A"),
    INTEGER("imul null, $D, $A, $B"), INTEGER("imul $D, null, $A, $B"),
    INTEGER("umul $D, null, $A, $B"), INTEGER("imad $D, $A, $B, $C"),
    INTEGER("udiv $D, null, $A, $B"), INTEGER("udiv null, $D, $A, $B"),
    INTEGER("uaddc null, $D, $A, $B"), INTEGER("usubb $D, null, $A, $B"),
    INTEGER("ishl $D, $A, $B"), INTEGER("ishr $D, $A, $B"), INTEGER("ushr $D, $A, $B"),
    INTEGER("imin $D, $A, $B"), INTEGER("imax $D, $A, $B"), INTEGER("umin $D, $A, $B"),
    INTEGER("umax $D, $A, $B"), INTEGER("ilt $D, $A, $B"), INTEGER("uge $D, $A, $B"),
    INTEGER("xor $D, $A, $B"), INTEGER("not $D, $A"), INTEGER("movc $D, $A, $B, $C"),
    INTEGER("countbits $D, $A"), INTEGER("bfrev $D, $A"), INTEGER("firstbit_lo $D, $A"),
    INTEGER("firstbit_hi $D, $A"), INTEGER("firstbit_shi $D, $A"),
    INTEGER("ubfe $D, $A, $B, $C"), INTEGER("ibfe $D, $A, $B, $C"),
    INTEGER("bfi $D, $A, $B, $C, $A"),

    TO_FLOAT("itof $D, $A"), TO_FLOAT("utof $D, $A"), TO_FLOAT("f16tof32 $D, $A"),
    FROM_FLOAT("ftoi $D, $A"), FROM_FLOAT("ftou $D, $A"), FROM_FLOAT("mov $D, $A"),
    FROM_FLOAT("f32tof16 $D, $A"), FROM_FLOAT("eq $D, $A, $B"), FROM_FLOAT("ne $D, $A, $B"),
    FROM_FLOAT("lt $D, $A, $B"), FROM_FLOAT("ge $D, $A, $B"),

    FLOAT("mov $D, -|$A|"), FLOAT("mov_sat $D, $A"), FLOAT("add $D, $A, $B"),
    FLOAT("mul [precise] $D, $A, $B"), FLOAT("min $D, $A, $B"), FLOAT("max $D, $A, $B"),
    FLOAT("round_ne $D, $A"), FLOAT("round_ni $D, $A"), FLOAT("round_pi $D, $A"),
    FLOAT("round_z $D, $A"), FLOAT("frc $D, $A"),
    APPROXIMATE("div [precise] $D, $A, $B"), APPROXIMATE("rcp $D, $A"), APPROXIMATE("sqrt $D, $A"),
    APPROXIMATE("rsq $D, $A"), APPROXIMATE("exp $D, $A"), APPROXIMATE("log $D, $A"),

    D3D9("add $D, $A, $B"), D3D9("mul $D, $A, $B"), D3D9("rcp $D, $A"), D3D9("rsq $D, $A"), D3D9("log $D, $A"),
    D3D9("exp $D, $A"), D3D9("pow $D, $A, $B"), D3D9("min $D, $A, $B"),
    D3D9("max $D, $A, $B"), D3D9("cmp $D, $A, $B, $C"), D3D9("mov_sat $D, $A")};
/* clang-format on */

const size_t operation_count = sizeof operations / sizeof *operations;

uint32_t get_edge_value(enum value_type type, size_t index) {
    /* clang-format off */
    static const uint32_t integers[EDGE_VALUE_COUNT] = {
        0, 1, 2, 7, 31, 32, 33, 0x3C01, 0x7C00, 0xFFFF, 0x10001, 0x1000001, 0x12345679,
        0x7F800001, 0x7FFFFFFF, 0x80000000, 0x80000001, 0xDEADBEEF, 0xFFFFFFFE, 0xFFFFFFFF};
    /* No denormals, which a device may flush or keep. */
    static const float floats[EDGE_VALUE_COUNT] = {
        0.0F, -0.0F, 1.0F, -1.0F, 0.1F, 0.5F, -0.5F, 1.5F, 2.5F, -2.5F, 0.49999997F, 8388609.0F,
        2147483648.0F, -3e9F, 4294967296.0F, 1e-30F, FLT_MAX, INFINITY, -INFINITY, NAN};
    /* clang-format on */
    uint32_t bits = integers[index];
    if (type != VALUE_INTEGER)
        memcpy(&bits, &floats[index], sizeof bits);
    return bits;
}
