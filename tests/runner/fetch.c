#include "runner/fetch.h"

/* Direct3D 10 hands 32-bit data over as it is, whatever type the shader gives it. */
static struct format fetched_format(const char *name, uint8_t component_type) {
    static const enum number_kind kinds[] = {[SLUICE_COMPONENT_UINT] = KIND_UINT,
                                             [SLUICE_COMPONENT_SINT] = KIND_SINT,
                                             [SLUICE_COMPONENT_FLOAT] = KIND_FLOAT};
    struct format format = format_parse(name);
    if (component_type && format.bits == 32)
        format.kind = kinds[component_type];
    return format;
}

bool draw_fetch(const struct draw *draw, const struct attribute *attribute, struct fetch *fetch,
                struct outcome *outcome) {
    static const float zeros[4];
    static const struct stream zero_stream = {.data = {zeros, sizeof zeros}};
    static const struct vertex_element absent = {.format = "R32G32B32A32_FLOAT"};

    const struct vertex_element *element = attribute->element ? attribute->element : &absent;
    const struct stream *stream = &draw->streams[element->stream];
    size_t offset = element->offset;
    if (!attribute->element || !stream->data.data) {
        stream = &zero_stream;
        offset = 0;
    }
    size_t skipped = stream->per_instance ? (size_t)draw->first_instance * stream->stride : 0;
    if (offset + skipped >= stream->data.size)
        return outcome_fail(outcome, "a stream has too little data");

    *fetch = (struct fetch){{(const char *)stream->data.data + offset, stream->data.size - offset},
                            stream,
                            element->format,
                            fetched_format(element->format, attribute->component_type)};
    bool wants_integers =
        attribute->component_type && attribute->component_type != SLUICE_COMPONENT_FLOAT;
    return !wants_integers || format_is_integer(&fetch->format) ||
           outcome_lacks(outcome, "integer attributes in", element->format);
}
