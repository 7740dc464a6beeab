#include "validity/tgsi/judge.h"

#include "runner/virgl/renderer.h"
#include "validity/text.h"
#include "validity/tgsi/load.h"

int virgl_judge_open(void **state) {
    static struct host host;
    static struct validator judge;
    /* Mesa does not compile a shader that its cache has seen. */
    g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
    host_init(&host, "tgsi");
    judge = (struct validator){
        .profile = "tgsi",
        .host = &host,
        .options = {.extensions_present = SLUICE_EXTENSION_SHADOW_LOD, .unbounded_range_size = 4}};
    *state = &judge;
    return 0;
}

int virgl_judge_close(void **state) {
    host_clear(((struct validator *)*state)->host);
    return 0;
}

const sluice_diagnostic *virgl_judge(struct validator *judge, const struct shader_file *file,
                                     const char *excused) {
    const sluice_diagnostic *result = validator_translate(judge, file, 0);
    if (result->code != SLUICE_OK)
        return result;
    const char *text = validator_result(judge, 0)->code.data;
    g_autofree char *error = load_in_virgl(text);
    if (error && excused && text_has(virgl_error(), "%s", excused))
        print_message("%s is excused: %s\n", file->name, error);
    else if (error && setting("SLUICE_SHOW_CODE", 0))
        validator_fault(judge, file->name, "%s\n%s", virgl_error(), text);
    else if (error)
        validator_fault(judge, file->name, "%s", error);
    return result;
}
