/* Each stage's state, inputs and outputs, and the phases of a hull shader. */
#include "generator/dxbc/draft.h"

/* A file of inputs or outputs, declared from register 0 up. */
struct ports {
    const char *name;
    unsigned vertices; /* 0 unless the registers are arrays. */
    unsigned next;
};

static struct places *places_of(struct dxbc_draft *d, const char *name) {
    return name[0] == 'o' ? &d->destinations : &d->sources;
}

static void put_port(struct dxbc_draft *d, const char *keyword, const struct ports *ports,
                     unsigned index, unsigned mask) {
    if (ports->vertices)
        put(d, "%s %s[%u][%u]", keyword, ports->name, ports->vertices, index);
    else
        put(d, "%s %s%u", keyword, ports->name, index);
    put_mask(d, mask);
}

static struct place *add_ports(struct dxbc_draft *d, struct ports *ports, unsigned count,
                               unsigned mask) {
    struct place place = named_place(mask, "%s", ports->name);
    place.outer = (struct span){0, ports->vertices, true};
    place.inner = (struct span){ports->next, count, false};
    place.bare = true;
    ports->next += count;
    struct places *places = places_of(d, ports->name);
    add_place(places, place);
    return &places->all[places->count - 1];
}

static void declare_range(struct dxbc_draft *d, const struct ports *ports, struct place *place) {
    put_port(d, "dcl_indexrange", ports, place->inner.first, place->mask);
    put(d, " %u\n", place->inner.count);
    place->inner.indexable = true;
}

/* Registers with no special meaning: whole, partly used or packed, and at times an array. */
static struct place *declare_run(struct dxbc_draft *d, const char *keyword, struct ports *ports,
                                 unsigned count) {
    static const unsigned masks[] = {XYZW, XYZW, XYZ, XY, X, ZW, Y};
    unsigned mask = PICK(d->dice, masks);
    unsigned packed = mask == XYZW && chance(d, 3) ? ZW : 0;
    for (unsigned i = ports->next; i < ports->next + count; i++) {
        put_port(d, keyword, ports, i, mask & ~packed);
        put(d, "\n");
        if (packed) {
            put_port(d, keyword, ports, i, packed);
            put(d, "\n");
        }
    }
    struct place *place = add_ports(d, ports, count, mask);
    bool is_target = d->type == DXBC_PS && ports->name[0] == 'o';
    if (count > 1 && !is_target && chance(d, 2))
        declare_range(d, ports, place);
    return place;
}

static void declare_runs(struct dxbc_draft *d, const char *keyword, struct ports *ports) {
    for (unsigned runs = between(d, 0, 2); runs > 0; runs--)
        declare_run(d, keyword, ports, between(d, 1, 3));
}

static void declare_value(struct dxbc_draft *d, const char *keyword, struct ports *ports,
                          unsigned mask, const char *value) {
    put_port(d, keyword, ports, ports->next, mask);
    put(d, ", %s\n", value);
    add_ports(d, ports, 1, mask);
}

static void maybe_declare_scalar(struct dxbc_draft *d, const char *keyword, struct ports *ports,
                                 const char *value) {
    if (!d->floats_only && chance(d, 3))
        declare_value(d, keyword, ports, 1U << between(d, 0, 3), value);
}

/* A register that has a name of its own, such as vPrim. */
static void maybe_declare(struct dxbc_draft *d, const char *name, unsigned mask) {
    if (chance(d, 2))
        return;
    put(d, "dcl_%s %s", name[0] == 'o' ? "output" : "input", name);
    put_mask(d, mask);
    put(d, "\n");
    add_place(places_of(d, name), named_place(mask, "%s", name));
}

static void declare_distances(struct dxbc_draft *d, const char *keyword, struct ports *ports) {
    if (d->rare_values && chance(d, 3))
        declare_value(d, keyword, ports, (1U << between(d, 1, 4)) - 1, "clip_distance");
    if (d->rare_values && chance(d, 3))
        declare_value(d, keyword, ports, (1U << between(d, 1, 4)) - 1, "cull_distance");
}

/* Declarations have no types, so integer attributes and targets need a signature. It lists these
 * registers only: if it is written, declare no more of their file. */
static bool maybe_put_signature(struct dxbc_draft *d, const char *heading, const char *semantic,
                                const struct ports *ports) {
    static const char *const formats[] = {"float", "int", "uint"};
    if (d->floats_only || !chance(d, 4))
        return false;
    put(d, "// %s signature:\n", heading);
    for (unsigned i = 0; i < ports->next; i++)
        put(d, "// %s %u xyzw %u %s\n", semantic, i, i, PICK(d->dice, formats));
    return true;
}

static void declare_vertex_outputs(struct dxbc_draft *d) {
    struct ports outputs = {"o", 0, 0};
    if (chance(d, 3))
        declare_runs(d, "dcl_output", &outputs);
    if (!chance(d, 8))
        declare_value(d, "dcl_output_siv", &outputs, XYZW, "position");
    declare_runs(d, "dcl_output", &outputs);
    declare_distances(d, "dcl_output_siv", &outputs);
    if (d->rare_values && (d->type == DXBC_GS || d->model >= 50)) {
        maybe_declare_scalar(d, "dcl_output_siv", &outputs, "rendertarget_array_index");
        maybe_declare_scalar(d, "dcl_output_siv", &outputs, "viewport_array_index");
    }
    if (d->type == DXBC_GS)
        maybe_declare_scalar(d, "dcl_output_sgv", &outputs, "primitive_id");
}

static void declare_vertex_stage(struct dxbc_draft *d) {
    struct ports inputs = {"v", 0, 0};
    declare_runs(d, "dcl_input", &inputs);
    if (!maybe_put_signature(d, "Input", "TEXCOORD", &inputs)) {
        maybe_declare_scalar(d, "dcl_input_sgv", &inputs, "vertex_id");
        maybe_declare_scalar(d, "dcl_input_sgv", &inputs, "instance_id");
    }
    declare_vertex_outputs(d);
}

static void declare_pixel_inputs(struct dxbc_draft *d) {
    /* The first three are in every profile's reach, and the last two came with model 4.1. */
    static const char *const modes[] = {"dcl_input_ps linear",
                                        "dcl_input_ps constant",
                                        "dcl_input_ps linear centroid",
                                        "dcl_input_ps linear noperspective",
                                        "dcl_input_ps linear noperspective centroid",
                                        "dcl_input_ps linear sample",
                                        "dcl_input_ps linear noperspective sample"};
    static const char *const positions[] = {"dcl_input_ps_siv linear noperspective",
                                            "dcl_input_ps_siv linear noperspective centroid",
                                            "dcl_input_ps_siv linear noperspective sample"};
    bool per_sample = d->rare_values && d->model >= 41;
    struct ports inputs = {"v", 0, 0};
    if (chance(d, 2))
        declare_value(d, positions[below(d->dice, 1U + d->rare_values + per_sample)], &inputs, XYZW,
                      "position");
    for (unsigned runs = between(d, 0, 3); runs > 0; runs--) {
        unsigned mode =
            chance(d, 2) ? below(d->dice, 3U + 2U * d->rare_values + 2U * per_sample) : 0;
        declare_run(d, modes[mode], &inputs, between(d, 1, 3))->interpolated = mode != 1;
    }
    declare_distances(d, "dcl_input_ps_siv linear", &inputs);
    maybe_declare_scalar(d, "dcl_input_ps_sgv constant", &inputs, "is_front_face");
    if (d->rare_values) {
        maybe_declare_scalar(d, "dcl_input_ps_sgv constant", &inputs, "primitive_id");
        maybe_declare_scalar(d, "dcl_input_ps_siv constant", &inputs, "rendertarget_array_index");
        maybe_declare_scalar(d, "dcl_input_ps_siv constant", &inputs, "viewport_array_index");
    }
    if (per_sample)
        maybe_declare_scalar(d, "dcl_input_ps_sgv constant", &inputs, "sampleIndex");
}

static void declare_pixel_stage(struct dxbc_draft *d) {
    static const char *const depths[] = {"oDepth", "oDepthGE", "oDepthLE"};
    declare_pixel_inputs(d);
    struct ports targets = {"o", 0, 0};
    declare_runs(d, "dcl_output", &targets);
    if (maybe_put_signature(d, "Output", "SV_Target", &targets))
        return;
    if (chance(d, 2))
        maybe_declare(d, depths[below(d->dice, d->model >= 50 ? 3 : 1)], 0);
    if (d->rare_values && d->model >= 41)
        maybe_declare(d, "oMask", 0);
    if (d->rare_values && d->model >= 50) {
        maybe_declare(d, "vCoverage", X);
        maybe_declare(d, "oStencilRef", 0);
    }
}

static void declare_geometry_stage(struct dxbc_draft *d) {
    static const struct {
        const char *name;
        unsigned vertices;
    } primitives[] = {
        {"point", 1}, {"line", 2}, {"triangle", 3}, {"lineadj", 4}, {"triangleadj", 6}};
    static const char *const topologies[] = {"pointlist", "linestrip", "trianglestrip"};
    unsigned primitive = below(d->dice, COUNT_OF(primitives));
    struct ports inputs = {"v", primitives[primitive].vertices, 0};
    if (!chance(d, 4))
        declare_value(d, "dcl_input_siv", &inputs, XYZW, "position");
    declare_runs(d, "dcl_input", &inputs);
    declare_distances(d, "dcl_input_siv", &inputs);
    maybe_declare(d, "vPrim", 0);
    put(d, "dcl_inputprimitive %s\n", primitives[primitive].name);
    if (d->model >= 50 && chance(d, 3)) {
        put(d, "dcl_gsinstances %u\n", between(d, 1, 32));
        maybe_declare(d, "vGSInstanceID", 0);
    }

    if (d->model >= 50)
        d->streams = chance(d, 3) ? between(d, 2, 4) : 1;
    for (unsigned stream = 0; stream < max_u32(d->streams, 1); stream++) {
        if (d->streams)
            put(d, "dcl_stream m%u\n", stream);
        put(d, "dcl_outputtopology %s\n", topologies[below(d->dice, d->streams > 1 ? 1 : 3)]);
        if (stream == 0)
            declare_vertex_outputs(d);
        else
            declare_runs(d, "dcl_output", &(struct ports){"o", 0, 0});
    }
    put(d, "dcl_maxout %u\n", between(d, 1, 12));
}

static void declare_compute_stage(struct dxbc_draft *d) {
    maybe_declare(d, "vThreadID", XYZ);
    maybe_declare(d, "vThreadGroupID", XY);
    maybe_declare(d, "vThreadIDInGroup", XYZ);
    maybe_declare(d, "vThreadIDInGroupFlattened", 0);
    put(d, "dcl_thread_group %u, ", between(d, 1, 16));
    put(d, "%u, ", between(d, 1, 4));
    put(d, "%u\n", d->model >= 50 ? between(d, 1, 2) : 1);
}

static const struct domain {
    const char *name;
    unsigned coordinates;
    const char *factors[7]; /* Ends with null. */
} domains[] = {
    {"isoline", XY, {"finalLineDensityTessFactor", "finalLineDetailTessFactor"}},
    {"tri",
     XYZ,
     {"finalTriUeq0EdgeTessFactor", "finalTriVeq0EdgeTessFactor", "finalTriWeq0EdgeTessFactor",
      "finalTriInsideTessFactor"}},
    {"quad",
     XY,
     {"finalQuadUeq0EdgeTessFactor", "finalQuadVeq0EdgeTessFactor", "finalQuadUeq1EdgeTessFactor",
      "finalQuadVeq1EdgeTessFactor", "finalQuadUInsideTessFactor", "finalQuadVInsideTessFactor"}},
};

static unsigned pick_control_points(struct dxbc_draft *d) {
    return chance(d, 6) ? between(d, 1, 32) : between(d, 1, 4);
}

static void declare_factors(struct dxbc_draft *d, const char *keyword, struct ports *ports,
                            const struct domain *domain) {
    for (const char *const *factor = domain->factors; *factor; factor++)
        declare_value(d, keyword, ports, X, *factor);
}

static void declare_domain_stage(struct dxbc_draft *d) {
    const struct domain *domain = &PICK(d->dice, domains);
    struct ports points = {"vicp", pick_control_points(d), 0};
    struct ports constants = {"vpc", 0, 0};
    put(d, "dcl_input_control_point_count %u\n", points.vertices);
    put(d, "dcl_tessellator_domain domain_%s\n", domain->name);
    maybe_declare(d, "vDomain", domain->coordinates);
    maybe_declare(d, "vPrim", 0);
    declare_runs(d, "dcl_input", &points);
    if (chance(d, 2))
        declare_factors(d, "dcl_input_siv", &constants, domain);
    declare_runs(d, "dcl_input", &constants);
    declare_vertex_outputs(d);
}

struct hull {
    const struct domain *domain;
    unsigned input_points;
    unsigned output_points;
    unsigned point_registers; /* How many each output control point has. */
    struct ports constants;
    unsigned fork_constants;
    unsigned global_sources;
};

static void begin_phase(struct dxbc_draft *d, const struct hull *hull, const char *name) {
    d->sources.count = hull->global_sources;
    d->destinations.count = 0;
    put(d, "hs_%s_phase\n", name);
}

static void put_control_point_phase(struct dxbc_draft *d, struct hull *hull, unsigned length) {
    struct ports outputs = {"o", 0, 0};
    begin_phase(d, hull, "control_point");
    maybe_declare(d, "vOutputControlPointID", 0);
    maybe_declare(d, "vPrim", 0);
    declare_runs(d, "dcl_input", &(struct ports){"v", hull->input_points, 0});
    declare_runs(d, "dcl_output", &outputs);
    hull->point_registers = outputs.next;
    declare_temps(d);
    put_program(d, length);
}

static void put_constant_phase(struct dxbc_draft *d, struct hull *hull, bool join,
                               unsigned length) {
    begin_phase(d, hull, join ? "join" : "fork");
    if (chance(d, 2)) {
        put(d, "dcl_hs_%s_phase_instance_count %u\n", join ? "join" : "fork", between(d, 1, 4));
        maybe_declare(d, join ? "vJoinInstanceID" : "vForkInstanceID", 0);
    }
    maybe_declare(d, "vPrim", 0);
    declare_runs(d, "dcl_input", &(struct ports){"vicp", hull->input_points, 0});
    if (hull->point_registers && chance(d, 2))
        declare_run(d, "dcl_input", &(struct ports){"vocp", hull->output_points, 0},
                    hull->point_registers);
    if (join)
        declare_run(d, "dcl_input", &(struct ports){"vpc", 0, 0}, hull->fork_constants);

    if (hull->constants.next > 0) {
        declare_run(d, "dcl_output", &hull->constants, between(d, 1, 3));
    } else {
        declare_factors(d, "dcl_output_siv", &hull->constants, hull->domain);
        if (chance(d, 2)) {
            struct ports factors = {"o", 0, 0};
            declare_range(d, &factors, add_ports(d, &factors, 2, X));
        }
    }
    declare_temps(d);
    put_program(d, length);
}

static void put_hull_stage(struct dxbc_draft *d, unsigned length) {
    static const char *const partitionings[] = {"integer", "pow2", "fractional_odd",
                                                "fractional_even"};
    static const char *const windings[] = {"triangle_cw", "triangle_ccw"};
    struct hull hull = {.domain = &PICK(d->dice, domains), .constants = {"o", 0, 0}};
    bool passes_through = chance(d, 3);
    hull.input_points = pick_control_points(d);
    hull.output_points = passes_through ? hull.input_points : pick_control_points(d);
    const char *primitive = hull.domain == &domains[0] ? "line" : PICK(d->dice, windings);

    put(d, "hs_decls\n");
    put(d, "dcl_input_control_point_count %u\n", hull.input_points);
    put(d, "dcl_output_control_point_count %u\n", hull.output_points);
    put(d, "dcl_tessellator_domain domain_%s\n", hull.domain->name);
    put(d, "dcl_tessellator_partitioning partitioning_%s\n", PICK(d->dice, partitionings));
    put(d, "dcl_tessellator_output_primitive output_%s\n", chance(d, 4) ? "point" : primitive);
    if (chance(d, 2))
        put(d, "dcl_hs_max_tessfactor l(%u.000000)\n", between(d, 1, 64));
    declare_globals(d);
    declare_classes(d);
    hull.global_sources = d->sources.count;

    if (!passes_through)
        put_control_point_phase(d, &hull, length / 2);
    for (unsigned forks = between(d, 1, 3); forks > 0; forks--)
        put_constant_phase(d, &hull, false, length / 4);
    hull.fork_constants = hull.constants.next;
    for (unsigned joins = between(d, 0, 2); joins > 0; joins--)
        put_constant_phase(d, &hull, true, length / 4);
}

void put_stage(struct dxbc_draft *d, unsigned length) {
    static void (*const declare_stage[])(struct dxbc_draft *) = {[DXBC_VS] = declare_vertex_stage,
                                                                 [DXBC_PS] = declare_pixel_stage,
                                                                 [DXBC_GS] = declare_geometry_stage,
                                                                 [DXBC_DS] = declare_domain_stage,
                                                                 [DXBC_CS] = declare_compute_stage};
    if (d->type == DXBC_HS) {
        put_hull_stage(d, length);
        return;
    }
    declare_globals(d);
    declare_classes(d);
    declare_stage[d->type](d);
    declare_temps(d);
    put_program(d, length);
}
