/* Sends each record where it belongs. The program is one run of instructions: the entry point's
 * first half in the head, the main program, and the entry point's second half. */
#include "emit/arb/printer.h"
#include "ir/names.h"

RECIPE(kill_if_negative, PIECE("KIL ", A), LAST(";\n", 0))

static void discard(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_record test = {.dst = ir_dst(ARB_WORK, 0, IR_X), .src = {ir_float(-1.0F)}};
    if (record->detail == IR_LESS && record->src[1].file == IR_LITERAL &&
        record->src[1].index == 0) {
        test.src[0] = ir_lane(record->src[0], 0);
    } else if (record->detail != IR_ALWAYS) {
        struct ir_record comparison = arb_comparison(record, arb_work(printer, 0, IR_X));
        arb_compute(printer, &comparison);
        test.src[0] = ir_negate(ir_lane(ir_read(comparison.dst), 0));
    }
    arb_print(printer, kill_if_negative, &test);
}

static bool indexes_array(const struct arb_printer *printer, const struct ir_record *record) {
    return record->detail == IR_FLOAT_CONSTANT && printer->dialect->has_arrays;
}

void arb_emit_plain(struct arb_printer *printer, const struct ir_record *record) {
    if (record->op < IR_ARITHMETIC_COUNT)
        arb_compute(printer, record);
    else if (record->op <= IR_SAMPLE_GRADIENT)
        arb_sample(printer, record);
    else if (indexes_array(printer, record))
        arb_load_constant(printer, record);
    else
        ir_refuse(printer->program, "an index into ports that is not aL", "nv2, nv3 and nv4");
}

static NOINLINE void emit_statement(struct arb_printer *printer, const struct ir_record *record) {
    bool is_flattened = printer->dialect->flow == ARB_FLATTENED;
    if (record->op <= IR_SAMPLE_GRADIENT ||
        (record->op == IR_LOAD && (is_flattened || indexes_array(printer, record)))) {
        arb_emit_plain(printer, record);
    } else if (record->op >= IR_BEGIN_LOADER && record->op != IR_END_LOADER) {
        arb_begin_closing_part(printer, record);
    } else if (!is_flattened) {
        arb_emit_flow(printer, record);
    } else if (record->op != IR_END) {
        printer->program->target.emit = arb_hold;
        arb_hold(printer, record);
    }
}

static void emit_main(void *state, const struct ir_record *record) {
    struct arb_printer *printer = state;
    if (UNLIKELY(record->op >= IR_ARITHMETIC_COUNT))
        emit_statement(printer, record);
    /* Before the first loop of a flattened program, pushing aL only moves zeros. */
    else if (record->dst.file != IR_COUNTER || printer->dialect->flow != ARB_FLATTENED)
        arb_compute(printer, record);
}

static bool is_copy(const struct ir_record *record) {
    return record->op == IR_MOV && record->dst.mask == IR_XYZW && !record->dst.saturate &&
           record->src[0].swizzle == IR_IDENTITY && !record->src[0].modifiers;
}

/* An output that is only ever copied to a result can be that result. */
static bool bind_output(struct arb_printer *printer, const struct ir_record *record) {
    uint32_t reg = record->src[0].index, target = record->dst.index, usage = target / 16;
    if (!is_copy(record) || record->src[0].file != IR_OUTPUT ||
        (printer->exposed[ARB_TEMPS + reg] & ARB_WAS_READ))
        return false;
    if (record->dst.file == IR_NAMED && is_within(target, IR_COLOR, IR_COLORS))
        target -= IR_COLOR;
    else if (record->dst.file != IR_VARYING || usage == SLUICE_USAGE_POSITION ||
             usage == SLUICE_USAGE_PSIZE || usage == SLUICE_USAGE_FOG)
        return false;
    printer->exposed[ARB_TEMPS + reg] =
        (uint8_t)(ARB_WAS_READ | (IR_XYZW & ~printer->written[ARB_TEMPS + reg]));
    printer->bound_outputs |= 1U << reg;
    printer->output_targets[reg] = (uint8_t)target;
    return true;
}

static void emit_epilogue(void *state, const struct ir_record *record) {
    struct arb_printer *printer = state;
    if (record->op == IR_DISCARD)
        discard(printer, record);
    else if (record->dst.file == IR_NAMED && record->dst.index == IR_DEPTH) /* That is lane z. */
        arb_op(printer, record->op, record->dst, ir_lane(record->src[0], 0),
               ir_lane(record->src[1], 0));
    else if (record->op != IR_END && !bind_output(printer, record))
        arb_compute(printer, record);
}

/* An input that is only a copy of one attribute or varying can be that. */
static bool bind_input(struct arb_printer *printer, const struct ir_record *record) {
    const struct ir_ports *ports = &printer->program->inputs;
    uint32_t file = record->src[0].file, reg = record->dst.index, sharers = 0;
    if (!is_copy(record) || (file != IR_ATTRIBUTE && file != IR_VARYING))
        return false;
    for (uint32_t i = 0; file == IR_VARYING && i < ports->count; i++)
        sharers += ports->list[i].reg == reg;
    if (sharers > 1)
        return false;
    printer->bound_inputs |= 1U << reg;
    printer->input_sources[reg] = (uint8_t)record->src[0].index;
    return true;
}

static void hold_prologue(void *state, const struct ir_record *record) {
    struct arb_printer *printer = state;
    uint32_t source = record->src[0].index;
    if (record->op == IR_CALL) {
        printer->program->target.emit = emit_epilogue;
        return;
    }
    if (record->dst.file == IR_NAMED || bind_input(printer, record)) /* The head sets the budget. */
        return;
    if (record->src[0].file == IR_VARYING)
        printer->named[source / 64] |= (uint64_t)1 << source % 64;
    if (record->src[0].file == IR_NAMED && source == IR_FACE && printer->profile == ARB_1)
        ir_refuse(printer->program, "vFace", "nv2, nv3 and nv4");
    ir_replay_append(&printer->held, printer->program, record);
}

static void skip_accessor(void *state, const struct ir_record *record) {
    if (record->op >= IR_BEGIN_LOADER && record->op != IR_END_LOADER)
        arb_begin_closing_part(state, record);
}

void arb_begin_closing_part(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_program *program = printer->program;
    if (record->op == IR_BEGIN_ENTRY) {
        if (printer->has_functions)
            ARB_WRITE(printer, "finish:\n");
        /* Unrolling may have left nothing that needs the whole register file. */
        if (printer->dialect->flow == ARB_FLATTENED && !printer->has_array)
            program->accesses[IR_LOADED][IR_FLOAT_CONSTANT] = false;
        program->target.emit = hold_prologue;
    } else if (printer->dialect->flow == ARB_FLATTENED || indexes_array(printer, record)) {
        program->target.emit = skip_accessor;
    } else {
        program->target.emit = emit_main;
        arb_begin_function(printer, record);
    }
}

static void emit_first(void *state, const struct ir_record *record) {
    struct arb_printer *printer = state;
    printer->dialect = &arb_dialects[printer->profile][printer->program->stage];
    printer->program->target.emit = emit_main;
    emit_main(printer, record);
}

static void refuse_later_models(struct ir_target *target, [[maybe_unused]] uint32_t model) {
    const struct arb_printer *printer = target->emitter;
    bool is_tgsi = printer->program->parts->semantics != nullptr;
    ir_refuse(printer->program, is_tgsi ? "TGSI" : "DXBC without a level-9 variant", "glsl450");
    target->emit = nullptr;
}

#define F(name) IR_FEATURE(name)
#define ARB_FEATURES (F(TEXTURE_3D) | F(FRAG_DEPTH) | F(SHADOWS) | F(POINTS) | F(NAMES))
#define NV_FEATURES \
    (ARB_FEATURES | F(FLAT) | F(DERIVATIVES) | F(TEXTURE_LOD) | F(VOLUME_LOD) | F(CLIP_DISTANCE))

static void start(void *state, const struct emitter_job *job) {
    /* In arb1 a pixel shader's only index is aL, which unrolling resolves. */
    static const uint64_t features[] = {[ARB_1] = ARB_FEATURES | F(PIXEL_INDEXING),
                                        [ARB_NV2] = NV_FEATURES,
                                        [ARB_NV3] = NV_FEATURES,
                                        [ARB_NV4] = NV_FEATURES | F(PIXEL_INDEXING) | F(CENTROID)};
    struct arb_printer *printer = state;
    struct ir_target *target = &job->program->target;
    memset(printer, 0, offsetof(struct arb_printer, input_sources));
    printer->writer = job->writer;
    printer->program = job->program;
    printer->profile = (enum arb_profile)job->variant;
    printer->has_fast_floats = ir_option(job->program, SLUICE_OPTION_FAST_FLOATS);
    printer->sure_lanes = IR_XYZW;
    printer->has_budget = printer->profile != ARB_1;
    ir_replay_start(&printer->held);

    ir_offer_features(target, features[job->variant], F(DRAW_BUFFERS), 0, job->program->options);
    target->emit = emit_first;
    target->prepare = refuse_later_models;
    target->place = arb_place;
    target->emitter = printer;
}

static void finish(void *state, const sluice_reflection *reflection) {
    struct arb_printer *printer = state;
    if (printer->has_loops && (reflection->flags & SLUICE_SHADER_SOFTWARE) &&
        arb_is_pixel(printer) && printer->profile != ARB_NV4)
        ir_refuse(printer->program, "a software model's loop, which may pass 255 iterations",
                  "nv4");
    arb_check_trusted(printer);

    char *at = writer_reserve(printer->writer);
    if (printer->fog_copy != ARB_NOWHERE) {
        const struct word *fog = &ir_varying_names[ir_semantic(SLUICE_USAGE_FOG, 0)];
        at = PUT(put_word(PUT(at, "MOV result.fogcoord, "), fog), ";\nMOV ");
        at = PUT(put_word(PUT(arb_put_varying(at, printer, printer->fog_copy), ", "), fog), ";\n");
    }
    writer_commit(printer->writer, PUT(printer->has_functions ? PUT(at, "RET;\n") : at, "END\n"));
}

const struct emitter arb_emitter = {sizeof(struct arb_printer), start, finish, arb_write_head};
