/* The statements that involve objects or the stage. Each language has its own calls for these. */
#include "emit/text/call.h"
#include "emit/text/glsl.h"

static char *open_call(char *at, const struct call *call, const char *function) {
    return put_word(PUT(put_string(at, function), "("), call->name);
}

/* The reference joins the coordinates where there is room, and never before the third lane. */
static char *put_coordinates(char *at, const struct call *call) {
    uint32_t count = call->shape.coordinates;
    if (!call_compares(call) || count == 4 || call->record->op == IR_GATHER)
        return call_add_reference(call_add(at, call, IR_COORDINATES, count, IR_FLOAT), call);
    at = call_put(count == 3 ? PUT(at, ", vec4(") : PUT(at, ", vec3("), call, IR_COORDINATES, count,
                  IR_FLOAT);
    return PUT(call_add_reference(count == 1 ? PUT(at, ", 0.0") : at, call), ")");
}

static char *put_level(char *at, enum ir_op op, const char *extension) {
    if (op == IR_SAMPLE_LEVEL)
        return put_string(PUT(at, "Lod"), extension);
    return op == IR_SAMPLE_GRADIENT ? put_string(PUT(at, "Grad"), extension) : at;
}

static char *put_sample_function(char *at, const struct call *call, struct glsl_version version) {
    static const struct word legacy[] = {[SLUICE_DIMENSION_2D] = TEXT("texture2D"),
                                         [SLUICE_DIMENSION_3D] = TEXT("texture3D"),
                                         [SLUICE_DIMENSION_CUBE] = TEXT("textureCube")};
    enum ir_op op = call->record->op;
    if (op == IR_GATHER)
        return PUT(at, "textureGather");
    if (!glsl_is_legacy(version))
        return put_level(PUT(at, "texture"), op, "");
    at = call_compares(call)
             ? PUT(at, "shadow2D")
             : put_word(at, &legacy[min_u32(call->dimension, SLUICE_DIMENSION_CUBE)]);
    if (!version.es)
        return put_level(at, op, op == IR_SAMPLE_GRADIENT ? "ARB" : "");
    return put_level(at, op, call->printer->program->stage == SLUICE_STAGE_PIXEL ? "EXT" : "");
}

static char *put_sample(char *at, const struct call *call) {
    enum ir_op op = call->record->op;
    struct glsl_version version = glsl_printer_of(call->printer)->version;
    at = put_sample_function(at, call, version);
    if (call_has(call, IR_OFFSET))
        at = PUT(at, "Offset");
    at = put_coordinates(put_word(PUT(at, "("), call->name), call);
    if (op != IR_SAMPLE_BIAS)
        at = call_add_detail(at, call);
    at = call_add(at, call, IR_OFFSET, call->shape.axes, IR_INT);
    if (op == IR_SAMPLE_BIAS)
        at = call_add_detail(at, call);
    if (op == IR_GATHER && call->record->detail > 0)
        at = put_u32(PUT(at, ", "), call->record->detail);
    return call_compares(call) && glsl_is_legacy(version) ? PUT(at, ").x") : PUT(at, ")");
}

static char *open_texel_call(char *at, const struct call *call, const char *function) {
    return call_add(open_call(at, call, function), call, IR_COORDINATES, call->shape.coordinates,
                    IR_INT);
}

static char *put_atomic(char *at, const struct call *call) {
    static const char *const names[] = {"Add", "And", "Or",       "Xor",
                                        "Min", "Max", "Exchange", "CompSwap"};
    const char *name = names[call->record->detail];
    if (call_is_image(call))
        at = open_texel_call(PUT(at, "imageAtomic"), call, name);
    else
        at = call_put_element(PUT(put_string(PUT(at, "atomic"), name), "("), call);
    at = call_add(at, call, IR_DETAIL_2, 1, call->object->type);
    return PUT(call_add(at, call, IR_DETAIL, 1, call->object->type), ")");
}

static char *put_size(char *at, const struct call *call) {
    if (ir_holds_words(call->object))
        return PUT(put_word(at, &call->object->name), ".length()");
    at = open_call(at, call, call_is_image(call) ? "imageSize" : "textureSize");
    return PUT(call_add(at, call, IR_DETAIL, 1, IR_INT), ")");
}

static char *put_value(char *at, const struct call *call) {
    switch (call->record->op) {
    case IR_QUERY_LOD:
        at = open_call(at, call, "textureQueryLod");
        return PUT(call_add(at, call, IR_COORDINATES, call->shape.axes, IR_FLOAT), ")");
    case IR_FETCH:
        at = open_texel_call(at, call, call_is_image(call) ? "imageLoad" : "texelFetch");
        return PUT(call_add(at, call, IR_DETAIL, 1, IR_INT), ")");
    case IR_QUERY_SIZE:
        return put_size(at, call);
    case IR_QUERY_LEVELS:
        return PUT(open_call(at, call, "textureQueryLevels"), ")");
    case IR_QUERY_SAMPLES:
        return PUT(open_call(at, call, "textureSamples"), ")");
    case IR_READ:
        return call_put_element(at, call);
    case IR_ATOMIC:
        return put_atomic(at, call);
    default:
        return put_sample(at, call);
    }
}

static char *put_write(char *at, const struct call *call) {
    if (!call_is_image(call))
        return call_write_element(at, call);
    at = open_texel_call(at, call, "imageStore");
    return PUT(call_add(at, call, IR_DETAIL, 4, call->object->type), ");\n");
}

static char *put_interpolation(char *at, const struct call *call) {
    static const struct word functions[] = {[IR_AT_CENTROID] = TEXT("interpolateAtCentroid("),
                                            [IR_AT_SAMPLE] = TEXT("interpolateAtSample("),
                                            [IR_AT_OFFSET] = TEXT("interpolateAtOffset(")};
    uint32_t where = call->record->detail;
    struct text_ending ending;
    at = text_open_assignment(at, call->printer, &call->record->dst, IR_FLOAT, false, &ending);
    at = call_put(put_word(at, &functions[where]), call, 0, 4, IR_FLOAT);
    at = call_add(at, call, 1, where == IR_AT_OFFSET ? 2 : 1,
                  where == IR_AT_OFFSET ? IR_FLOAT : IR_INT);
    return text_close_assignment(PUT(at, ")"), ending);
}

static char *put_geometry(char *at, const struct call *call) {
    bool emits = call->record->op == IR_EMIT_VERTEX;
    if (call->record->detail == 0)
        return emits ? PUT(at, "EmitVertex();\n") : PUT(at, "EndPrimitive();\n");
    at = emits ? PUT(at, "EmitStreamVertex(") : PUT(at, "EndStreamPrimitive(");
    return PUT(put_u32(at, call->record->detail), ");\n");
}

char *glsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record) {
    static const char *const barriers[] = {[IR_WAIT_FOR_THREADS] = "barrier",
                                           [IR_FENCE_SHARED] = "memoryBarrierShared",
                                           [IR_FENCE_GROUP] = "groupMemoryBarrier",
                                           [IR_FENCE_DEVICE] = "memoryBarrier",
                                           [IR_BEGIN_INTERLOCK] = "beginInvocationInterlockARB",
                                           [IR_END_INTERLOCK] = "endInvocationInterlockARB"};
    if (record->op < IR_INTERPOLATE) {
        struct call call = call_of(printer, record);
        return record->op == IR_WRITE ? put_write(at, &call)
                                      : call_assign(at, &call, IR_INT, put_value);
    }
    if (record->op == IR_BARRIER)
        return PUT(put_string(at, barriers[record->detail]), "();\n");
    struct call call = {.printer = printer, .record = record};
    bool is_geometry = SLUICE_WITH_DESKTOP && record->op != IR_INTERPOLATE;
    return (is_geometry ? put_geometry : put_interpolation)(at, &call);
}
