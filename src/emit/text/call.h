/* A statement that involves a texture or another object, as the dialects see it. */
#ifndef SLUICE_EMIT_TEXT_CALL_H
#define SLUICE_EMIT_TEXT_CALL_H

#include "emit/text/operands.h"
#include "ir/names.h"

struct call {
    struct text_printer *printer;
    const struct ir_record *record;
    const struct ir_object *object;
    bool is_legacy; /* A sampler of models 1 to 3, whose object has only a kind and a type. */
    const struct word *name;
    uint32_t dimension;
    struct ir_dimension shape;
    struct ir_src reference; /* IR_NONE unless it compares. */
};

static inline struct call call_of(struct text_printer *printer, const struct ir_record *record) {
    static const struct ir_object legacy = {.key.kind = SLUICE_BINDING_SAMPLED, .type = IR_FLOAT};
    const struct ir_program *program = printer->program;
    const struct ir_src *texture = &record->src[IR_TEXTURE];
    struct call call = {
        .printer = printer, .record = record, .reference = record->src[IR_REFERENCE]};
    if (texture->file == IR_SAMPLER) {
        call.object = &legacy;
        call.is_legacy = true;
        call.name = &ir_sampler_names[texture->index];
        call.dimension = ir_dimension_of_texture(program->texture_types[texture->index]);
        if (ir_is_shadow(program, texture->index))
            call.reference = ir_lane(record->src[IR_COORDINATES], 2);
    } else {
        call.object = ir_object_of(program->parts, texture);
        call.name = &call.object->name;
        call.dimension = call.object->dimension;
    }
    call.shape = ir_dimensions[call.dimension];
    return call;
}

static inline bool call_has(const struct call *call, uint32_t number) {
    return call->record->src[number].file != IR_NONE;
}

static inline bool call_compares(const struct call *call) {
    return call->reference.file != IR_NONE;
}

static inline bool call_is_image(const struct call *call) {
    return call->object->key.kind == SLUICE_BINDING_IMAGE;
}

static inline bool call_is_query(const struct call *call) {
    return call->record->op >= IR_QUERY_SIZE && call->record->op <= IR_QUERY_SAMPLES;
}

/* The first `lanes` of a source. */
static inline char *call_put(char *at, const struct call *call, uint32_t number, uint32_t lanes,
                             uint32_t type) {
    return text_put_as(at, call->printer, &call->record->src[number], ir_first_lanes(lanes), type);
}

/* The same after a comma, if the record has that source. */
static inline char *call_add(char *at, const struct call *call, uint32_t number, uint32_t lanes,
                             uint32_t type) {
    return call_has(call, number) ? call_put(PUT(at, ", "), call, number, lanes, type) : at;
}

static inline char *call_add_reference(char *at, const struct call *call) {
    return call_compares(call)
               ? text_put_as(PUT(at, ", "), call->printer, &call->reference, IR_X, IR_FLOAT)
               : at;
}

/* The bias, the level or the gradients. */
static inline char *call_add_detail(char *at, const struct call *call) {
    uint32_t axes = call->shape.axes;
    at = call_add(at, call, IR_DETAIL, call->record->op == IR_SAMPLE_GRADIENT ? axes : 1, IR_FLOAT);
    return call_add(at, call, IR_DETAIL_2, axes, IR_FLOAT);
}

/* With the index, if it is an array of bindings. */
static inline char *text_put_object(char *at, const struct ir_object *object) {
    at = put_word(at, &object->name);
    if (object->count == 0)
        return at;
    at = object->diverges ? PUT(at, "[NonUniformResourceIndex(") : PUT(at, "[");
    at = ir_is_sampler(object->key.kind) ? PUT(at, "a1.y") : PUT(at, "a1.x");
    return PUT(put_if(at, object->diverges, ')'), "]");
}

/* Where it is apart from the texture. */
static inline char *call_put_sampler(char *at, const struct call *call) {
    if (call->is_legacy)
        return PUT(put_word(at, call->name), TEXT_SAMPLER);
    return text_put_object(
        at, ir_sampler_of(call->printer->program->parts, &call->record->src[IR_TEXTURE]));
}

static inline char *call_put_element(char *at, const struct call *call) {
    at = PUT(put_word(at, call->name), "[");
    return PUT(call_put(at, call, IR_COORDINATES, 1, call->record->src[IR_COORDINATES].type), "]");
}

/* Assigns what `put_value` prints. A query's result has `query_type`. */
static ALWAYS_INLINE char *call_assign(char *at, const struct call *call, enum ir_type query_type,
                                       char *(*put_value)(char *, const struct call *)) {
    const struct ir_record *record = call->record;
    enum ir_op op = record->op;
    enum ir_type type = op == IR_QUERY_LOD ? IR_FLOAT : (enum ir_type)call->object->type;
    bool scalar =
        (call_compares(call) && op != IR_GATHER) || op == IR_ATOMIC || ir_holds_words(call->object);
    struct text_ending ending;
    at = text_open_assignment(at, call->printer, &record->dst,
                              call_is_query(call) ? query_type : type, scalar, &ending);
    at = put_value(at, call);
    if (!scalar && !call_is_query(call))
        at = text_put_swizzle(at, record->src[IR_TEXTURE].swizzle, &text_lanes[record->dst.mask]);
    return text_close_assignment(at, ending);
}

/* Finishes an IR_WRITE to the array element that has been printed from `name` up to `at`. */
static inline char *call_assign_element(const char *name, char *at, const struct call *call) {
    uint32_t mask = call->record->detail, type = call->object->type;
    struct text_ending ending;
    at = text_open_store(at, call->printer, name, ir_holds_words(call->object) ? IR_XYZW : mask,
                         type, &ending);
    at = text_put_as(at, call->printer, &call->record->src[IR_DETAIL], mask, type);
    return text_close_assignment(at, ending);
}

/* IR_WRITE, to an array that the language can index. */
static inline char *call_write_element(char *at, const struct call *call) {
    return call_assign_element(at, call_put_element(at, call), call);
}

#endif
