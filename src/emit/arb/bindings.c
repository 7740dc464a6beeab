/* Gives parameters, varyings and textures their numbers (docs/arb.md). */
#include "emit/arb/printer.h"

enum { FOG = SLUICE_USAGE_FOG * 16, GENERICS = 16 };

static uint32_t semantic_of(const sluice_element *varying) {
    return ir_semantic(varying->usage, varying->usage_index);
}

static uint32_t fixed_location(const sluice_element *varying) {
    if (varying->usage == SLUICE_USAGE_TEXCOORD && varying->usage_index < ARB_TEXCOORDS)
        return varying->usage_index;
    if (varying->usage == SLUICE_USAGE_COLOR && varying->usage_index < 2)
        return ARB_FIRST_COLOR + (uint32_t)varying->usage_index;
    return semantic_of(varying) == FOG ? ARB_FOG : ARB_NOWHERE;
}

struct spares {
    uint32_t free;    /* Locations, as bits. */
    uint32_t claimed; /* Those that have been given out. */
};

/* The highest, so that stages which are not linked still tend to agree. */
static uint32_t take_spare(struct spares *spares) {
    for (int location = ARB_FIRST_GENERIC + GENERICS - 1; location >= 0; location--) {
        if ((spares->free & ~spares->claimed) >> location & 1) {
            spares->claimed |= 1U << location;
            return (uint32_t)location;
        }
    }
    return ARB_NOWHERE;
}

/* Defaults that no pixel shader has asked for give way to the vertex shader's own outputs. */
static struct spares find_spares(const struct arb_printer *printer, const sluice_element *list,
                                 uint32_t count) {
    uint32_t flags = printer->program->state->flags;
    if (printer->profile == ARB_NV4)
        return (struct spares){ir_first_lanes(GENERICS) << ARB_FIRST_GENERIC, 0};
    uint32_t taken = flags & SLUICE_STATE_POINT_SPRITES ? 1 : 0;
    for (uint32_t i = 0; i < count; i++) {
        bool yields = (list[i].flags & SLUICE_ELEMENT_DEFAULT) && !(flags & SLUICE_STATE_LINKED);
        if (list[i].location < ARB_TEXCOORDS && !yields)
            taken |= 1U << list[i].location;
    }
    return (struct spares){ir_first_lanes(ARB_TEXCOORDS) & ~taken, 0};
}

static void place_spare(struct arb_printer *printer, sluice_element *varying,
                        struct spares *spares) {
    bool is_nv4 = printer->profile == ARB_NV4;
    varying->location = take_spare(spares);
    if (varying->location == ARB_NOWHERE)
        ir_refuse(printer->program,
                  is_nv4 ? "more than 16 varyings without a fixed location"
                         : "more varyings than two colours, fog and eight texture coordinates",
                  is_nv4 ? "glsl330" : "nv4");
    if ((varying->flags & SLUICE_ELEMENT_FLAT) && !is_nv4)
        ir_refuse(printer->program, "flat shading of a colour above COLOR1", "nv4");
}

/* The fog coordinate has one lane, and no choice of interpolation. A pixel shader that wants more
 * reads a spare location, which a linked vertex shader always writes as well. */
static void place_fog(struct arb_printer *printer, sluice_element *fog, struct spares *spares) {
    const struct ir_program *program = printer->program;
    if (arb_is_pixel(printer)) {
        const struct ir_port *port = ir_find_port(&program->inputs, FOG);
        if (port && (port->mask != IR_X || (fog->flags & SLUICE_ELEMENT_CENTROID)))
            place_spare(printer, fog, spares);
    } else if (program->state->flags & SLUICE_STATE_LINKED) {
        printer->fog_copy = (uint8_t)take_spare(spares);
    }
}

static void place_varyings(struct arb_printer *printer, sluice_reflection *reflection) {
    uint32_t count = reflection->varying_count;
    sluice_element *list = ARENA_ARRAY(printer->program->arena, sluice_element, count);
    sluice_element *fog = nullptr;
    if (!list)
        return;
    for (uint32_t i = 0; i < count; i++) {
        list[i] = reflection->varyings[i];
        list[i].location = fixed_location(&list[i]);
    }
    /* From the end, where the clip distances are. */
    struct spares spares = find_spares(printer, list, count);
    for (int i = (int)count - 1; i >= 0; i--) {
        if (list[i].location == ARB_FOG)
            fog = &list[i];
        else if (list[i].location == ARB_NOWHERE)
            place_spare(printer, &list[i], &spares);
    }
    if (fog)
        place_fog(printer, fog, &spares);

    reflection->varyings = list;
    reflection->varying_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool gave_way = spares.claimed && fixed_location(&list[i]) < ARB_TEXCOORDS &&
                        (spares.claimed >> list[i].location & 1);
        printer->locations[semantic_of(&list[i])] =
            gave_way ? ARB_NOWHERE : (uint8_t)list[i].location;
        if (!gave_way)
            list[reflection->varying_count++] = list[i];
    }
}

static void place_samplers(const struct arb_printer *printer, sluice_reflection *reflection) {
    sluice_sampler *list =
        ARENA_ARRAY(printer->program->arena, sluice_sampler, reflection->sampler_count);
    for (uint32_t i = 0; list && i < reflection->sampler_count; i++) {
        list[i] = reflection->samplers[i];
        list[i].binding = arb_texture_unit(printer, list[i].unit);
    }
    reflection->samplers = list;
}

uint32_t arb_array_length(const struct arb_printer *printer, const sluice_constants *floats) {
    uint32_t count = floats->definition_count;
    return max_u32(printer->program->indexable_constants,
                   count > 0 ? floats->definitions[count - 1].index + 1 : 0);
}

static void check_array(const struct arb_printer *printer, const sluice_constants *floats) {
    for (uint32_t i = 0; i < floats->definition_count; i++) {
        for (uint32_t lane = 0; lane < 4; lane++) {
            if (float_is_nan(floats->definitions[i].bits[lane]))
                ir_refuse(printer->program, "a def of NaN that an index can reach", "any GLSL");
        }
    }
}

static void place_parameters(const struct arb_printer *printer, sluice_reflection *reflection) {
    /* Room for the array's ends, and for the numbers in instructions. */
    enum { SPARE_PARAMETERS = 48 };
    const sluice_constants *floats = &reflection->constants[SLUICE_SET_FLOAT];
    uint32_t slots = 0, others = SPARE_PARAMETERS;
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        reflection->constants[set].block_binding = slots;
        slots += reflection->constants[set].slot_count;
        others += reflection->constants[set].definition_count;
    }
    if (printer->has_array) {
        check_array(printer, floats);
        others += arb_array_length(printer, floats) - printer->program->indexable_constants;
    }
    if (slots + others > ARB_MOST_PARAMETERS)
        ir_refuse(printer->program, "more than 2000 constants", "any GLSL");
}

void arb_place(void *state, sluice_reflection *reflection) {
    struct arb_printer *printer = state;
    printer->fog_copy = ARB_NOWHERE;
    place_parameters(printer, reflection);
    place_varyings(printer, reflection);
    place_samplers(printer, reflection);
}
