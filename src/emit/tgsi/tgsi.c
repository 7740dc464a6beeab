/* Instructions are buffered until the end: calls must be inlined, and a late `def` turns a constant
 * that was already read into a literal. */
#include "emit/tgsi/tgsi.h"

#include "emit/tgsi/output.h"

/* What TGSI, or virglrenderer, has no way to say. */
#define LACKING                                                                            \
    (IR_FEATURE(NAMES) | IR_FEATURE(INTERLOCK) | IR_FEATURE(DEMOTE) | IR_FEATURE(SPARSE) | \
     IR_FEATURE(DESCRIPTOR_INDEXING) | IR_FEATURE(INNER_COVERAGE) | IR_FEATURE(IMAGE_ARRAYS))

/* A host may say that its renderer lacks these. */
#define ASSUMED (IR_FEATURE(STENCIL_EXPORT) | IR_FEATURE(DOUBLES))

/* And that it has these. virglrenderer 0.10 takes a vertex's layer for a plain varying. */
#define OPTIONAL (IR_FEATURE(VERTEX_LAYER) | IR_FEATURE(SHADOW_LOD))

static void start(void *state, const struct emitter_job *job) {
    struct tgsi_output *out = state;
    struct ir_target *target = &job->program->target;
    target->api = IR_GALLIUM;
    target->unmatched_input = IR_UNMATCHED_IS_UNDEFINED;
    target->emit = tgsi_buffer_instruction;
    target->emitter = out;
    ir_offer_features(target, ~(LACKING | ASSUMED | OPTIONAL), ASSUMED, OPTIONAL,
                      job->program->options);

    out->program = job->program;
    out->writer = job->writer;
    out->as_text = job->variant == TGSI_AS_TEXT;
    out->functions = (struct map){};
    out->literals = (struct tgsi_literals){};
    out->trips = out->sampled = 0;
    ir_replay_start(&out->replay);
    /* The body starts inside the main program. */
    tgsi_buffer_instruction(out, &(struct ir_record){.op = IR_BEGIN_SUBROUTINE});
}

static void finish(void *state, const sluice_reflection *reflection) {
    struct tgsi_output *out = state;
    out->reflection = reflection;
    tgsi_open_output(out);
    tgsi_declare_properties(out);
    tgsi_declare_interface(out);
    tgsi_declare_bindings(out);
    if (diag_failed(out->program->diag))
        return;

    tgsi_place_registers(out);
    tgsi_start_registers(out);
    tgsi_read_built_ins(out);
    tgsi_write_program(out);
    tgsi_declare_samplers(out);
    tgsi_declare_registers(out);
    if (!out->as_text)
        tgsi_write_literals(out, true);
}

static void write_head(void *state, const sluice_reflection *) {
    tgsi_write_head(state);
}

const struct emitter tgsi_emitter = {sizeof(struct tgsi_output), start, finish, write_head};
