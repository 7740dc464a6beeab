/* The statements that involve textures, memory or the thread group. */
#include "emit/text/call.h"
#include "emit/text/wgsl.h"

static char *open_call(char *at, const struct call *call, const char *function) {
    return put_word(put_string(at, function), call->name);
}

/* The layer is an argument of its own, and an integer. */
static char *add_coordinates(char *at, const struct call *call, uint32_t type) {
    uint32_t axes = call->shape.axes;
    at = call_add(at, call, IR_COORDINATES, axes, type);
    if (call->shape.coordinates == axes)
        return at;
    at = type == IR_FLOAT ? PUT(at, ", i32(") : PUT(at, ", ");
    at = text_put_as(at, call->printer, &call->record->src[IR_COORDINATES], 1U << axes, type);
    return put_if(at, type == IR_FLOAT, ')');
}

/* A comparison has its own level of detail or the first, and nothing else. */
static char *put_sample_function(char *at, const struct call *call) {
    static const struct word functions[] = {TEXT("textureSample("), TEXT("textureSampleBias("),
                                            TEXT("textureSampleLevel("),
                                            TEXT("textureSampleGrad(")};
    enum ir_op op = call->record->op;
    if (op == IR_GATHER && !call_compares(call))
        return PUT(put_u32(PUT(at, "textureGather("), call->record->detail), ", ");
    if (op == IR_GATHER)
        return PUT(at, "textureGatherCompare(");
    if (!call_compares(call))
        return put_word(at, &functions[op - IR_SAMPLE]);
    return op == IR_SAMPLE ? PUT(at, "textureSampleCompare(")
                           : PUT(at, "textureSampleCompareLevel(");
}

static char *put_sample(char *at, const struct call *call) {
    const struct ir_src *src = call->record->src;
    at = PUT(put_word(put_sample_function(at, call), call->name), ", ");
    at = add_coordinates(call_put_sampler(at, call), call, IR_FLOAT);
    if (call_compares(call))
        at = call_add_reference(at, call);
    else if (call->record->op == IR_SAMPLE_BIAS && src[IR_DETAIL].file >= IR_LITERAL)
        at = text_put_hidden(PUT(at, ", "), call->printer, &src[IR_DETAIL], IR_X, IR_FLOAT);
    else
        at = call_add_detail(at, call);
    return PUT(call_add(at, call, IR_OFFSET, call->shape.axes, IR_INT), ")");
}

/* Whether words are atomic is a matter of their type, which only the head knows. So it defines
 * functions for those that can be written. */
static bool has_accessors(const struct call *call) {
    return ir_holds_words(call->object) && call->object->key.kind != SLUICE_BINDING_BUFFER;
}

static char *open_accessor(char *at, const struct call *call, const char *suffix) {
    return call_put(put_string(put_word(at, call->name), suffix), call, IR_COORDINATES, 1, IR_UINT);
}

static char *put_atomic(char *at, const struct call *call) {
    static const char *const names[] = {"Add", "And", "Or", "Xor", "Min", "Max", "Exchange"};
    if (call->record->detail == IR_ATOMIC_COMPARE)
        at = call_add(open_accessor(at, call, "_swap("), call, IR_DETAIL_2, 1, IR_UINT);
    else
        at = call_put_element(PUT(put_string(PUT(at, "atomic"), names[call->record->detail]), "(&"),
                              call);
    return PUT(call_add(at, call, IR_DETAIL, 1, IR_UINT), ")");
}

static char *put_size(char *at, const struct call *call) {
    if (ir_holds_words(call->object))
        return PUT(open_call(at, call, "arrayLength(&"), ")");
    bool layered = call->shape.coordinates > call->shape.axes;
    at = open_call(layered ? PUT(at, "vec3u(") : at, call, "textureDimensions(");
    at = PUT(call_add(at, call, IR_DETAIL, 1, IR_UINT), ")");
    return layered ? PUT(open_call(at, call, ", textureNumLayers("), "))") : at;
}

static char *put_value(char *at, const struct call *call) {
    switch (call->record->op) {
    case IR_FETCH:
        at = add_coordinates(open_call(at, call, "textureLoad("), call, IR_UINT);
        return PUT(call_add(at, call, IR_DETAIL, 1, IR_UINT), ")");
    case IR_QUERY_SIZE:
        return put_size(at, call);
    case IR_QUERY_LEVELS:
        return PUT(open_call(at, call, "textureNumLevels("), ")");
    case IR_QUERY_SAMPLES:
        return PUT(open_call(at, call, "textureNumSamples("), ")");
    case IR_READ:
        return has_accessors(call) || call->object->key.kind == IR_TABLE
                   ? PUT(open_accessor(at, call, "_get("), ")")
                   : call_put_element(at, call);
    case IR_ATOMIC:
        return put_atomic(at, call);
    default:
        return put_sample(at, call);
    }
}

static char *put_write(char *at, const struct call *call) {
    if (has_accessors(call))
        return PUT(call_add(open_accessor(at, call, "_set("), call, IR_DETAIL, 1, IR_UINT), ");\n");
    if (!call_is_image(call))
        return call_write_element(at, call);
    at = add_coordinates(open_call(at, call, "textureStore("), call, IR_UINT);
    return PUT(call_add(at, call, IR_DETAIL, 4, call->object->type), ");\n");
}

/* Every fence comes just before a wait, as WGSL has none without one. */
static char *put_barrier(char *at, struct wgsl_printer *printer, enum ir_barrier barrier) {
    printer->fences_device |= barrier == IR_FENCE_DEVICE;
    if (barrier == IR_WAIT_FOR_THREADS)
        return PUT(at, "workgroupBarrier();\n");
    return barrier == IR_FENCE_SHARED ? text_begin_line(&printer->text)
                                      : PUT(at, "fence_views();\n");
}

char *wgsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record) {
    if (record->op == IR_BARRIER)
        return put_barrier(at, (struct wgsl_printer *)printer, (enum ir_barrier)record->detail);
    struct call call = call_of(printer, record);
    return record->op == IR_WRITE ? put_write(at, &call)
                                  : call_assign(at, &call, IR_UINT, put_value);
}
