/* The statements that involve textures, memory or the stage. */
#include "emit/text/call.h"
#include "emit/text/hlsl.h"
#include "ir/objects.h"

static char *put_object(char *at, const struct call *call) {
    return call->is_legacy ? put_word(at, call->name) : text_put_object(at, call->object);
}

static char *put_method(char *at, const struct call *call, const char *method) {
    return put_string(PUT(put_object(at, call), "."), method);
}

static bool has_detail(const struct call *call, uint32_t flag) {
    return call->record->detail & flag;
}

/* The arguments for tiled resources come after the offset, which is then not optional. */
static char *add_last_arguments(char *at, const struct call *call) {
    bool has_offset = !ir_is_cube(call->dimension) && call->dimension != SLUICE_DIMENSION_BUFFER &&
                      !call_is_image(call);
    at = call_add(at, call, IR_OFFSET, call->shape.axes, IR_INT);
    if (has_offset && !call_has(call, IR_OFFSET) && has_detail(call, IR_CLAMPED | IR_WITH_STATUS))
        at = PUT(
            put_word(PUT(at, ", "), &call->printer->dialect->splats[IR_INT][call->shape.axes - 1]),
            "0)");
    if (has_detail(call, IR_CLAMPED))
        at = PUT(at, ", asfloat(a1.w)");
    return has_detail(call, IR_WITH_STATUS) ? PUT(at, ", status)") : PUT(at, ")");
}

/* A comparison has its own level of detail or the first, and nothing else. */
static const char *sample_method(const struct call *call) {
    static const char *const plain[] = {"Sample(", "SampleBias(", "SampleLevel(", "SampleGrad("};
    static const char *const gathers[] = {"GatherRed(", "GatherGreen(", "GatherBlue(",
                                          "GatherAlpha("};
    enum ir_op op = call->record->op;
    /* Model 4.1 has only this one. */
    bool simple = call->record->detail == 0 &&
                  (!call_has(call, IR_OFFSET) || call->record->src[IR_OFFSET].file >= IR_LITERAL);
    if (op == IR_GATHER && !call_compares(call))
        return simple ? "Gather(" : gathers[call->record->detail & IR_CHANNEL];
    if (op == IR_GATHER)
        return "GatherCmp(";
    if (call_compares(call))
        return op == IR_SAMPLE ? "SampleCmp(" : "SampleCmpLevelZero(";
    return plain[op - IR_SAMPLE];
}

static char *open_sample(char *at, const struct call *call, const char *method, uint32_t lanes) {
    at = call_put_sampler(put_method(at, call, method), call);
    return call_add(at, call, IR_COORDINATES, lanes, IR_FLOAT);
}

static char *put_sample(char *at, const struct call *call) {
    at = open_sample(at, call, sample_method(call), call->shape.coordinates);
    return add_last_arguments(
        (call_compares(call) ? call_add_reference : call_add_detail)(at, call), call);
}

static char *put_lod(char *at, const struct call *call) {
    at = open_sample(PUT(at, "float2("), call, "CalculateLevelOfDetail(", call->shape.axes);
    at = open_sample(PUT(at, "), "), call, "CalculateLevelOfDetailUnclamped(", call->shape.axes);
    return PUT(at, "))");
}

static char *put_address_prefix(char *at, const struct call *call) {
    bool may_race =
        call->record->op == IR_WRITE && call->printer->program->stage == SLUICE_STAGE_COMPUTE;
    at = text_put_index_prefix(at, call->printer);
    return may_race ? PUT(at, HLSL_THREAD_ZERO " + ") : at;
}

static char *open_raw(char *at, const struct call *call, const char *method) {
    at = put_address_prefix(PUT(put_method(at, call, method), "("), call);
    return call_put(PUT(at, "4u * "), call, IR_COORDINATES, 1, IR_UINT);
}

/* What can be assigned to: an element, a texel, or a word of a structure. */
static char *put_place(char *at, const struct call *call) {
    const struct ir_object *object = call->object;
    at = put_object(at, call);
    if (object->key.kind == SLUICE_BINDING_CONSTANTS && object->count > 0)
        at = PUT(at, ".vectors");
    at = call_put(put_address_prefix(PUT(at, "["), call), call, IR_COORDINATES,
                  call_is_image(call) ? call->shape.coordinates : 1, IR_UINT);
    if (object->stride > 0 && object->key.kind != IR_SHARED_ARRAY) {
        at = PUT(put_u32(PUT(at, " / "), object->stride / 4), "u].words[");
        at = PUT(
            put_u32(PUT(call_put(at, call, IR_COORDINATES, 1, IR_UINT), " % "), object->stride / 4),
            "u");
    }
    return PUT(at, "]");
}

/* An image's texels have as many channels as its format, which only the head knows. */
static char *put_fetch(char *at, const struct call *call) {
    uint32_t count = call->shape.coordinates;
    bool image = call_is_image(call), has_level = call->shape.has_levels && !image;
    if (image)
        at = PUT(put_word(at, call->name), "_widen(");
    /* fxc does not see that Load() reads what [] has stored, and removes the store. */
    if (image && !has_detail(call, IR_WITH_STATUS))
        return PUT(put_place(at, call), ")");
    at = put_method(at, call, "Load(");
    if (has_level)
        at = PUT(put_word(at, &call->printer->dialect->types[IR_INT][count]), "(");
    at = call_add(call_put(at, call, IR_COORDINATES, count, IR_INT), call, IR_DETAIL, 1, IR_INT);
    return put_if(add_last_arguments(put_if(at, has_level, ')'), call), image, ')');
}

/* GetDimensions is a statement, so the head wraps it. */
static char *put_query(char *at, const struct call *call) {
    bool size = call->record->op == IR_QUERY_SIZE;
    ((struct hlsl_printer *)call->printer)->object_uses[call->object->number] |=
        size ? HLSL_SIZE : HLSL_COUNT;
    at = put_word(at, call->name);
    if (!size)
        return PUT(at, "_count()");
    at = PUT(at, "_size(");
    return PUT(
        call_has(call, IR_DETAIL) ? call_put(at, call, IR_DETAIL, 1, IR_UINT) : PUT(at, "0u"), ")");
}

static bool is_raw(const struct ir_object *object) {
    return ir_holds_words(object) && object->key.kind != IR_SHARED_ARRAY && object->stride == 0;
}

/* DecrementCounter gives the new count, where IR_ATOMIC gives the old. */
static char *put_counter(char *at, const struct call *call) {
    bool increments = call->record->src[IR_DETAIL].index == 1;
    uint8_t *uses = &((struct hlsl_printer *)call->printer)->object_uses[call->object->number];
    if (*uses & (increments ? HLSL_DECREMENTED : HLSL_INCREMENTED))
        ir_refuse(call->printer->program, "a counter that is both incremented and decremented",
                  "spirv");
    *uses |= increments ? HLSL_INCREMENTED : HLSL_DECREMENTED;
    sluice_binding_key key = call->object->key;
    key.kind = SLUICE_BINDING_STORAGE;
    at = text_put_object(at, ir_object_with(call->printer->program->parts, &key));
    return increments ? PUT(at, ".IncrementCounter()") : PUT(at, ".DecrementCounter() + 1u");
}

static char *put_value(char *at, const struct call *call) {
    switch (call->record->op) {
    case IR_QUERY_LOD:
        return put_lod(at, call);
    case IR_FETCH:
        return put_fetch(at, call);
    case IR_QUERY_SIZE:
    case IR_QUERY_LEVELS:
    case IR_QUERY_SAMPLES:
        return put_query(at, call);
    case IR_READ:
        return is_raw(call->object) ? PUT(open_raw(at, call, "Load"), ")") : put_place(at, call);
    case IR_ATOMIC:
        return call->object->key.kind == SLUICE_BINDING_COUNTER ? put_counter(at, call)
                                                                : PUT(at, "old");
    default:
        return put_sample(at, call);
    }
}

static char *open_atomic(char *at, const struct call *call) {
    static const char *const names[] = {
        "InterlockedAdd", "InterlockedAnd", "InterlockedOr",       "InterlockedXor",
        "InterlockedMin", "InterlockedMax", "InterlockedExchange", "InterlockedCompareExchange"};
    const char *name = names[call->record->detail];
    uint32_t type = call->object->type;
    at = PUT(put_word(PUT(at, "{ "), &call->printer->dialect->types[type][0]), " old; ");
    at = is_raw(call->object) ? open_raw(at, call, name)
                              : put_place(PUT(put_string(at, name), "("), call);
    at = PUT(call_add(call_add(at, call, IR_DETAIL_2, 1, type), call, IR_DETAIL, 1, type),
             ", old); ");
    /* Otherwise DXC's optimizer can move the result out of a loop, which its validator rejects. */
    bool compares_shared = call_has(call, IR_DETAIL_2) && call->object->key.kind == IR_SHARED_ARRAY;
    return compares_shared ? PUT(at, "old = reversebits(reversebits(old)); ") : at;
}

static char *put_write(char *at, const struct call *call) {
    if (call->object->key.kind == IR_PRIVATE_ARRAY)
        return call_assign_element(at, put_place(at, call), call);
    if (is_raw(call->object))
        return PUT(call_add(open_raw(at, call, "Store"), call, IR_DETAIL, 1, IR_UINT), ");\n");
    at = PUT(put_place(at, call), " = ");
    if (!call_is_image(call))
        return PUT(call_put(at, call, IR_DETAIL, 1, IR_UINT), ";\n");
    at = PUT(put_word(at, call->name), "_narrow(");
    return PUT(call_put(at, call, IR_DETAIL, 4, call->object->type), ");\n");
}

/* Results that come through a parameter need a variable, so those statements are blocks. */
static char *put_access(char *at, const struct call *call) {
    enum ir_op op = call->record->op;
    if (op == IR_WRITE)
        return put_write(at, call);
    bool atomic = op == IR_ATOMIC && call->object->key.kind != SLUICE_BINDING_COUNTER;
    bool with_status = op <= IR_FETCH && has_detail(call, IR_WITH_STATUS);
    if (atomic)
        at = open_atomic(at, call);
    else if (with_status)
        at = PUT(at, "{ uint status; ");
    at = call_assign(at, call, IR_UINT, put_value);
    if (with_status)
        return PUT(at - 1, " a1.z = CheckAccessFullyMapped(status) ? -1 : 0; }\n");
    return atomic ? PUT(at - 1, " }\n") : at;
}

static char *put_interpolation(char *at, const struct call *call) {
    uint32_t where = call->record->detail;
    struct text_ending ending;
    at = text_open_assignment(at, call->printer, &call->record->dst, IR_FLOAT, false, &ending);
    if (where == IR_AT_OFFSET) {
        ((struct hlsl_printer *)call->printer)->snaps_inputs = true;
        at = PUT(
            call_put(PUT(at, "use_all_components(EvaluateAttributeSnapped("), call, 0, 4, IR_FLOAT),
            ", (int2)(16.0 * ");
        at = PUT(call_put(at, call, 1, 2, IR_FLOAT), "))");
    } else {
        at = where == IR_AT_CENTROID ? PUT(at, "EvaluateAttributeCentroid(")
                                     : PUT(at, "EvaluateAttributeAtSample(");
        at = call_add(call_put(at, call, 0, 4, IR_FLOAT), call, 1, 1, IR_UINT);
    }
    return text_close_assignment(PUT(at, ")"), ending);
}

/* Rasterizer-ordered views need no lock. */
static char *put_barrier(char *at, const struct text_printer *printer, uint32_t barrier) {
    if (barrier >= IR_BEGIN_INTERLOCK)
        return text_begin_line(printer);
    if (barrier == IR_WAIT_FOR_THREADS)
        return PUT(at, "GroupMemoryBarrierWithGroupSync();\n");
    if (barrier == IR_FENCE_SHARED)
        return PUT(at, "GroupMemoryBarrier();\n");
    return printer->program->stage == SLUICE_STAGE_COMPUTE ? PUT(at, "AllMemoryBarrier();\n")
                                                           : PUT(at, "DeviceMemoryBarrier();\n");
}

char *hlsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record) {
    if (record->op < IR_INTERPOLATE) {
        struct call call = call_of(printer, record);
        return put_access(at, &call);
    }
    if (record->op == IR_INTERPOLATE)
        return put_interpolation(at, &(struct call){.printer = printer, .record = record});
    if (record->op == IR_BARRIER)
        return put_barrier(at, printer, record->detail);
    at = put_u32(PUT(at, "stream"), record->detail);
    if (record->op == IR_END_PRIMITIVE)
        return PUT(at, ".RestartStrip();\n");
    if (record->detail == 0)
        return PUT(at, ".Append(output);\n");
    return PUT(put_u32(PUT(at, ".Append(captured"), record->detail), ");\n");
}
