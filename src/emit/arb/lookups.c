/* Reads textures, and constants through an index. */
#include "emit/arb/printer.h"

/* The first devices with vertex textures have only 16 units for both stages. */
uint32_t arb_texture_unit(const struct arb_printer *printer, uint32_t unit) {
    if (printer->profile == ARB_NV3 && unit >= SLUICE_FIRST_VERTEX_UNIT)
        return unit - SLUICE_FIRST_VERTEX_UNIT + ARB_NV3_FIRST_VERTEX_UNIT;
    return unit;
}

/* A bias or a level goes in the fourth lane. */
static struct ir_src join_coordinates(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_src coordinates = record->src[IR_COORDINATES];
    struct ir_src fourth = ir_lane(coordinates, 3), detail = ir_lane(record->src[IR_DETAIL], 0);
    if (record->op == IR_SAMPLE || record->op == IR_SAMPLE_GRADIENT ||
        memcmp(&fourth, &detail, sizeof detail) == 0)
        return arb_legal_source(printer, coordinates, 0);
    struct ir_dst joined = arb_work(printer, 0, IR_XYZ);
    arb_move(printer, joined, coordinates);
    arb_move(printer, ir_masked(joined, IR_W), detail);
    return ir_read(joined);
}

#define LOOKUP(name) PIECE(name, RESULT), PIECE(", ", A)
#define UNIT LAST(", texture[", 0)

RECIPE(sample, LOOKUP("TEX"), UNIT)
RECIPE(sample_biased, LOOKUP("TXB"), UNIT)
RECIPE(sample_level, LOOKUP("TXL"), UNIT)
RECIPE(sample_gradient, LOOKUP("TXD"), PIECE(", ", C), PIECE(", ", D), UNIT)

void arb_sample(struct arb_printer *printer, const struct ir_record *record) {
    static arb_recipe *const lookups[] = {sample, sample_biased, sample_level, sample_gradient};
    static const struct short_word targets[] = {[SLUICE_TEXTURE_2D] = TEXT("], 2D;\n"),
                                                [SLUICE_TEXTURE_CUBE] = TEXT("], CUBE;\n"),
                                                [SLUICE_TEXTURE_3D] = TEXT("], 3D;\n")};
    const struct ir_program *program = printer->program;
    if (!printer->dialect->has_textures) {
        ir_refuse(program, "textures in a vertex shader", "nv3 and nv4");
        return;
    }
    uint32_t unit = record->src[IR_TEXTURE].index;
    bool shadow = ir_is_shadow(program, unit);
    uint8_t swizzle = shadow ? IR_SWIZZLE(0, 0, 0, 0) : record->src[IR_TEXTURE].swizzle;

    struct ir_record lookup = *record;
    lookup.src[IR_COORDINATES] = join_coordinates(printer, record);
    if (swizzle != IR_IDENTITY)
        lookup.dst = arb_work(printer, 0, IR_XYZW);
    arb_print(printer, lookups[record->op - IR_SAMPLE], &lookup);
    char *at = put_u32(writer_reserve(printer->writer), arb_texture_unit(printer, unit));
    writer_commit(printer->writer, shadow ? PUT(at, "], SHADOW2D;\n")
                                          : put_short(at, &targets[program->texture_types[unit]]));
    if (swizzle != IR_IDENTITY)
        arb_move(printer, record->dst, ir_swizzled(ir_read(lookup.dst), swizzle));
}

RECIPE(add_offset, PIECE("ADD t0.x, ", A), PIECE(", ", B), LAST(";\n", 1))

RECIPE(read_array, PIECE("MOV", RESULT), LAST(", c[A0.x];\n", 0))

/* The array has a zero at each end, so an index that is clamped to it reads what Direct3D would. */
void arb_load_constant(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_record sum = {.src = {ir_lane(record->src[0], 0), record->src[1]}};
    sum.src[1].index++;
    arb_print(printer, add_offset, &sum);
    if (ir_guarded(printer->program, SLUICE_GUARD_BOUNDS))
        ARB_WRITE(printer, "MAX t0.x, t0, ends.x;\nMIN t0.x, t0, ends.y;\n");
    if (printer->profile == ARB_NV4)
        ARB_WRITE(printer, "FLR.S A0.x, t0;\n");
    else
        ARB_WRITE(printer, "ARL A0.x, t0.x;\n");
    arb_print(printer, read_array, record);
    printer->has_array = true;
}
