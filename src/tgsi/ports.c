/* Inputs, outputs and system values: which a stage may have, and where they meet the next. */
#include "ir/linkage.h"
#include "tgsi/format/names.h"
#include "tgsi/shader.h"

#define SEMANTIC(name) SLUICE_TGSI_SEMANTIC_##name
#define ONE(name) (UINT64_C(1) << SEMANTIC(name))

/* What goes from stage to stage: data, and what the rasterizer acts on. */
#define VARYINGS (ONE(COLOR) | ONE(FOG) | ONE(GENERIC) | ONE(NORMAL) | ONE(TEXCOORD))
#define READABLE \
    (VARYINGS | ONE(BCOLOR) | ONE(CLIPDIST) | ONE(CULLDIST) | ONE(LAYER) | ONE(VIEWPORT_INDEX))
#define VERTEX (READABLE | ONE(POSITION) | ONE(PSIZE) | ONE(CLIPVERTEX) | ONE(EDGEFLAG))
#define LEVELS (ONE(TESSOUTER) | ONE(TESSINNER))

/* By processor. An input may also be any system value. */
static const struct {
    uint64_t inputs, outputs, values;
} allowed[] = {
    [SLUICE_TGSI_FRAGMENT] = {READABLE, ONE(POSITION) | ONE(COLOR) | ONE(STENCIL) | ONE(SAMPLEMASK),
                              ONE(POSITION) | ONE(FACE) | ONE(PRIM_ID) | ONE(PCOORD) |
                                  ONE(SAMPLEID) | ONE(SAMPLEPOS) | ONE(SAMPLEMASK) |
                                  ONE(HELPER_INVOCATION)},
    [SLUICE_TGSI_VERTEX] = {ONE(GENERIC), VERTEX,
                            ONE(INSTANCEID) | ONE(VERTEXID) | ONE(VERTEXID_NOBASE) |
                                ONE(BASEVERTEX)},
    [SLUICE_TGSI_GEOMETRY] = {VERTEX, VERTEX | ONE(PRIM_ID), ONE(PRIM_ID) | ONE(INVOCATIONID)},
    [SLUICE_TGSI_TESS_CTRL] = {VERTEX, VERTEX | ONE(PATCH) | LEVELS,
                               ONE(PRIM_ID) | ONE(INVOCATIONID) | ONE(VERTICESIN)},
    [SLUICE_TGSI_TESS_EVAL] = {VERTEX | ONE(PATCH), VERTEX,
                               ONE(PRIM_ID) | ONE(TESSCOORD) | ONE(VERTICESIN) | LEVELS},
    [SLUICE_TGSI_COMPUTE] = {0, 0,
                             ONE(GRID_SIZE) | ONE(BLOCK_ID) | ONE(BLOCK_SIZE) | ONE(THREAD_ID)}};

static bool is_among(uint64_t semantics, const struct tgsi_port *port) {
    return semantics >> port->semantic & 1;
}

bool tgsi_is_built_in(const struct tgsi_shader *shader, const struct tgsi_port *input) {
    return is_among(allowed[shader->processor].values, input);
}

bool tgsi_is_per_vertex(const struct tgsi_shader *shader, uint32_t file, uint32_t index) {
    if (file == SLUICE_TGSI_FILE_INPUT)
        return ir_reads_vertices(shader->program->stage) &&
               is_among(VERTEX, &shader->inputs[index]);
    return file == SLUICE_TGSI_FILE_OUTPUT && shader->processor == SLUICE_TGSI_TESS_CTRL &&
           is_among(VERTEX, &shader->outputs[index]);
}

static uint32_t key_of(const struct tgsi_port *port) {
    return SLUICE_TGSI_LINK(port->semantic, port->semantic_index);
}

static uint32_t find_port(const struct tgsi_port *ports, uint64_t among, uint32_t key) {
    for (; among; among &= among - 1) {
        if (key_of(&ports[lowest_bit(among)]) == key)
            return lowest_bit(among);
    }
    return TGSI_NO_PORT;
}

uint32_t tgsi_find_output(const struct tgsi_shader *shader, uint32_t semantic, uint32_t index) {
    return find_port(shader->outputs, shader->declared[SLUICE_TGSI_FILE_OUTPUT],
                     SLUICE_TGSI_LINK(semantic, index));
}

static uint8_t interpolation_of(const struct tgsi_shader *shader,
                                const sluice_tgsi_declaration *in) {
    static const uint8_t modes[][3] = {
        {SLUICE_INTERPOLATION_LINEAR, SLUICE_INTERPOLATION_CENTROID, SLUICE_INTERPOLATION_SAMPLE},
        {SLUICE_INTERPOLATION_NOPERSPECTIVE, SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID,
         SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE}};
    bool flat_color = in->interpolation == SLUICE_TGSI_INTERPOLATE_COLOR &&
                      (shader->program->state->flags & SLUICE_STATE_FLAT);
    if (in->interpolation == SLUICE_TGSI_INTERPOLATE_CONSTANT || flat_color ||
        in->semantic == SEMANTIC(LAYER) || in->semantic == SEMANTIC(VIEWPORT_INDEX))
        return SLUICE_INTERPOLATION_CONSTANT;
    return modes[in->interpolation == SLUICE_TGSI_INTERPOLATE_LINEAR][in->location];
}

static uint32_t count_indices(const struct tgsi_shader *shader, uint32_t file, uint32_t semantic) {
    if (shader->processor == SLUICE_TGSI_VERTEX && file == SLUICE_TGSI_FILE_INPUT)
        return SLUICE_PORT_COUNT;
    switch (semantic) {
    case SEMANTIC(COLOR):
    case SEMANTIC(BCOLOR):
        return TGSI_MAX_TARGETS;
    case SEMANTIC(CLIPDIST):
    case SEMANTIC(CULLDIST):
        return IR_DISTANCES / 4;
    case SEMANTIC(PATCH):
        return SLUICE_PORT_COUNT;
    default:
        return VARYINGS >> semantic & 1 ? UINT8_MAX + 1 : 1;
    }
}

/* A register may be declared again with the same meaning, for other lanes. */
static const char *add_port(uint64_t *declared, struct tgsi_port *ports, uint32_t index,
                            struct tgsi_port port) {
    uint32_t earlier = find_port(ports, *declared, key_of(&port));
    if (earlier == index)
        return nullptr;
    if (earlier != TGSI_NO_PORT || (*declared >> index & 1))
        return "a register or a semantic is declared twice";
    *declared |= (uint64_t)1 << index;
    ports[index] = port;
    return nullptr;
}

const char *tgsi_declare_ports(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    struct tgsi_port *ports = shader->values;
    uint64_t semantics = allowed[shader->processor].values;
    if (in->file == SLUICE_TGSI_FILE_INPUT) {
        ports = shader->inputs;
        semantics |= allowed[shader->processor].inputs;
    } else if (in->file == SLUICE_TGSI_FILE_OUTPUT) {
        ports = shader->outputs;
        semantics = allowed[shader->processor].outputs;
    }
    /* An attribute is known by its register alone. */
    bool attribute = shader->processor == SLUICE_TGSI_VERTEX && in->file == SLUICE_TGSI_FILE_INPUT;
    uint32_t semantic = attribute ? SEMANTIC(GENERIC) : in->semantic;
    uint32_t first = attribute ? in->first : in->semantic_index;
    if (!attribute && !in->has_semantic)
        return "it needs a semantic";
    if (!(semantics >> semantic & 1))
        return "this stage has no such semantic here";
    if (first + in->last - in->first >= count_indices(shader, in->file, semantic))
        return attribute ? "there are at most 32 attributes" : "the semantic's index is too great";
    const char *fault = nullptr;
    for (uint32_t i = 0; !fault && i <= in->last - in->first; i++)
        fault = add_port(&shader->declared[in->file], ports, in->first + i,
                         (struct tgsi_port){(uint8_t)semantic, (uint8_t)(first + i),
                                            interpolation_of(shader, in), TGSI_NO_PORT});
    return fault;
}

static uint64_t ports_among(const struct tgsi_port *ports, uint64_t declared, uint64_t semantics) {
    for (uint64_t left = declared; left; left &= left - 1) {
        if (!is_among(semantics, &ports[lowest_bit(left)]))
            declared &= ~only_lowest_bit(left);
    }
    return declared;
}

/* The semantic of a fixed location (ir/linkage.h). Later locations have the generics in order. */
static uint16_t get_fixed_semantic(uint32_t location) {
    static const uint16_t first[] = {
        SLUICE_TGSI_LINK(SEMANTIC(COLOR), 0), SLUICE_TGSI_LINK(SEMANTIC(COLOR), 1),
        SLUICE_TGSI_LINK(SEMANTIC(POSITION), 0), SLUICE_TGSI_LINK(SEMANTIC(TEXCOORD), 0),
        SLUICE_TGSI_LINK(SEMANTIC(TEXCOORD), 1)};
    return location < COUNT_OF(first)
               ? first[location]
               : SLUICE_TGSI_LINK(SEMANTIC(GENERIC), location - COUNT_OF(first));
}

/* The assignment of locations to the inputs or the outputs of a shader. */
struct numbering {
    struct tgsi_port *ports;
    uint16_t *semantics; /* By location. */
    uint64_t pending;    /* The ports that have no location yet. */
    uint64_t taken;      /* Locations. */
};

/* Gives `location` to the pending port with `semantic`, if there is one. */
static void offer_location(struct numbering *numbering, uint32_t location, uint16_t semantic) {
    uint32_t index = find_port(numbering->ports, numbering->pending, semantic);
    numbering->semantics[location] = semantic;
    if (index == TGSI_NO_PORT)
        return;
    numbering->ports[index].number = (uint8_t)location;
    numbering->pending &= ~((uint64_t)1 << index);
    numbering->taken |= (uint64_t)1 << location;
}

static void assign_fixed_locations(const struct tgsi_shader *shader, struct numbering *numbering) {
    for (uint32_t i = 0; i < ir_get_first_shared_location(shader->program, 0); i++)
        offer_location(numbering, i, get_fixed_semantic(i));
}

/* Gives the pending ports the lowest free locations; with `is_portable`, the shared ones first. */
static bool assign_free_locations(struct tgsi_shader *shader, struct numbering *numbering,
                                  bool is_portable) {
    uint32_t first_shared = ir_get_first_shared_location(shader->program, 0);
    while (numbering->pending) {
        uint32_t location =
            is_portable ? ir_allocate_location(shader->program, first_shared, &numbering->taken)
                        : lowest_bit(~numbering->taken);
        if (location >= SLUICE_PORT_COUNT)
            return diag_fail(shader->diag, SLUICE_E_LIMIT, "the shader has more than 32 varyings");
        offer_location(numbering, location,
                       (uint16_t)key_of(&numbering->ports[lowest_bit(numbering->pending)]));
    }
    return true;
}

static void add_back_colors(struct tgsi_shader *shader) {
    uint64_t declared = shader->declared[SLUICE_TGSI_FILE_INPUT];
    for (uint32_t i = 0; i < TGSI_BACK_COLORS; i++) {
        uint32_t front = find_port(shader->inputs, declared, SLUICE_TGSI_LINK(SEMANTIC(COLOR), i));
        if (front == TGSI_NO_PORT)
            continue;
        shader->inputs[TGSI_MAX_INPUTS + i] = shader->inputs[front];
        shader->inputs[TGSI_MAX_INPUTS + i].semantic = SEMANTIC(BCOLOR);
        shader->all_inputs |= (uint64_t)1 << (TGSI_MAX_INPUTS + i);
    }
}

static bool number_inputs(struct tgsi_shader *shader) {
    bool fragment = shader->processor == SLUICE_TGSI_FRAGMENT;
    shader->all_inputs = shader->declared[SLUICE_TGSI_FILE_INPUT];
    if (fragment && (shader->program->state->flags & SLUICE_STATE_TWO_SIDED))
        add_back_colors(shader);
    if (shader->processor != SLUICE_TGSI_VERTEX) {
        struct numbering numbering = {
            shader->inputs, shader->semantics.inputs,
            ports_among(shader->inputs, shader->all_inputs, fragment ? READABLE : VERTEX), 0};
        assign_fixed_locations(shader, &numbering);
        return assign_free_locations(shader, &numbering, true);
    }
    for (uint32_t i = 0; i < SLUICE_PORT_COUNT; i++) {
        shader->inputs[i].number = (uint8_t)i;
        shader->semantics.inputs[i] = SLUICE_TGSI_LINK(SEMANTIC(GENERIC), i);
    }
    return true;
}

/* A control shader can read its outputs back, so each of them needs a location. */
static bool number_unlinked_outputs(struct tgsi_shader *shader, struct numbering *numbering) {
    bool is_control = shader->processor == SLUICE_TGSI_TESS_CTRL;
    numbering->pending =
        ports_among(shader->outputs, numbering->pending, is_control ? VERTEX : VARYINGS);
    assign_fixed_locations(shader, numbering);
    if (numbering->pending == 0 ||
        shader->program->target.unmatched_input == IR_UNMATCHED_IS_IGNORED)
        return assign_free_locations(shader, numbering, false);
    const struct tgsi_port *port = &shader->outputs[lowest_bit(numbering->pending)];
    char name[2 * sizeof(struct word)];
    *put_u32(put_word(name, &tgsi_semantics.words[port->semantic]), port->semantic_index) = '\0';
    ir_drop_output(shader->program, name, is_control);
    return !diag_failed(shader->diag);
}

/* A linked stage takes the locations of the next. */
static bool number_outputs(struct tgsi_shader *shader) {
    const sluice_neighbours *next = &shader->program->state->neighbours;
    struct numbering numbering = {shader->outputs, shader->semantics.outputs,
                                  shader->declared[SLUICE_TGSI_FILE_OUTPUT], 0};
    if (!shader->machine.stage.is_linked)
        return number_unlinked_outputs(shader, &numbering);
    for (uint32_t location = 0; location < SLUICE_PORT_COUNT; location++) {
        if (next->inputs[location]) {
            offer_location(&numbering, location, next->semantics[location]);
            numbering.taken |= (uint64_t)1 << location;
        }
    }
    numbering.pending = ports_among(shader->outputs, numbering.pending,
                                    shader->processor == SLUICE_TGSI_TESS_CTRL ? VERTEX : 0);
    return assign_free_locations(shader, &numbering, false);
}

bool tgsi_number_ports(struct tgsi_shader *shader) {
    if (shader->processor != SLUICE_TGSI_FRAGMENT)
        return number_inputs(shader) && number_outputs(shader);
    for (uint32_t i = 0; i < TGSI_MAX_TARGETS; i++)
        shader->semantics.outputs[i] = SLUICE_TGSI_LINK(SEMANTIC(COLOR), i);
    return number_inputs(shader);
}
