#include "api/json.h"

#include "api/json_parts.h"

static const char *const sources[] = {"d3d9", "dxbc", "tgsi"};
static const char *const stages[] = {"vertex", "pixel", "geometry", "hull", "domain", "compute"};

void write_reflection_json(struct writer *writer, const sluice_reflection *reflection) {
    struct json json = json_over(writer);
    json_begin(&json, nullptr, "{", false);
    json_word(&json, "source", reflection->source, JSON_WORDS(sources));
    json_text(&json, "model", reflection->model);
    if (reflection->compile_target)
        json_text(&json, "compile_target", reflection->compile_target);
    json_word(&json, "stage", reflection->stage, JSON_WORDS(stages));
    json_uint(&json, "instructions", reflection->instruction_count);
    json_bool(&json, "discards", reflection->flags & SLUICE_SHADER_DISCARDS);
    if (reflection->dxbc) {
        json_add_dxbc(&json, reflection);
        json_add_constants(&json, reflection);
    } else {
        json_add_d3d9(&json, reflection);
    }
    if (reflection->container)
        json_add_container(&json, reflection->container);
    json_end(&json, "}\n");
}
