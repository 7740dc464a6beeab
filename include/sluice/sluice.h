/* sluice translates untrusted Direct3D and Gallium shaders to the languages of today's drivers.
 *
 *     sluice_translator *t = sluice_create(NULL);
 *     sluice_output out;
 *     if (sluice_translate(t, "essl300", bytes, size, &out) == SLUICE_OK)
 *         use(out.data, out.size);
 *     sluice_destroy(t);
 *
 * A translator serves one thread at a time; separate translators share nothing. In every struct
 * that you fill in, zero is the safe default, and `reserved` must stay zero. */
#ifndef SLUICE_SLUICE_H
#define SLUICE_SLUICE_H

#include <stddef.h>
#include <stdint.h>

#include <sluice/container.h>
#include <sluice/diagnostic.h>
#include <sluice/options.h>
#include <sluice/reflection.h>
#include <sluice/state.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sluice_translator sluice_translator;

/* Where a translator's memory comes from. With neither a buffer nor an allocator: malloc. */
typedef struct sluice_memory {
    /* Holds the translator and all that it needs; nothing else is allocated. Any alignment. */
    void *buffer;
    size_t buffer_size;
    /* Used when `buffer` is NULL. Give both or neither. Blocks must be aligned like malloc's. */
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *block, size_t size);
    void *context;
    /* The most that a translator may allocate, in bytes. Default: 1 GiB. */
    size_t limit;
    void *reserved[4];
} sluice_memory;

/* `memory` may be NULL. Returns NULL if memory runs out or `memory` is inconsistent. A translator
 * keeps its memory between translations, so repeating a job allocates nothing. */
sluice_translator *sluice_create(const sluice_memory *memory);

/* Frees the translator and everything that it has handed out. NULL is allowed. */
void sluice_destroy(sluice_translator *translator);

/* Both copy their argument, and apply from the next translation on; NULL restores the defaults.
 * A value out of range gives SLUICE_E_ARGUMENT and changes nothing. */
sluice_status sluice_set_options(sluice_translator *translator, const sluice_options *options);
sluice_status sluice_set_state(sluice_translator *translator, const sluice_state *state);

/* Owned by the translator until its next translation. A NUL follows the `size` bytes. */
typedef struct sluice_output {
    const char *data;
    size_t size;
} sluice_output;

/* Translates a whole shader: Direct3D 9 bytecode, DXBC, assembly text or TGSI, plain or in gzip,
 * told by content. A NULL `profile` validates and reflects only. On failure `out` is empty, and
 * sluice_get_diagnostic() has the cause. `bytes` may be this translator's previous output. `out`
 * may be NULL. */
sluice_status sluice_translate(sluice_translator *translator, const char *profile,
                               const void *bytes, size_t size, sluice_output *out);

/* Turns Direct3D assembly text into validated bytecode, and TGSI text into tokens. Nothing is
 * lost, and no guard is added. Otherwise like sluice_translate(). */
sluice_status sluice_assemble(sluice_translator *translator, const char *text, size_t size,
                              sluice_output *out);

/* The inverse: any shader as Direct3D assembly or TGSI text. Unlike the `d3d` profile, the listing
 * includes comments, metadata and the level-9 variant, and the input is buffered to print it. */
sluice_status sluice_disassemble(sluice_translator *translator, const void *bytes, size_t size,
                                 sluice_output *out);

/* The program is the head followed by the body. The body is written first, while the input is
 * read; the head is written last, and only when the whole input has passed. */
typedef enum sluice_section { SLUICE_SECTION_BODY, SLUICE_SECTION_HEAD } sluice_section;

/* Receives the next piece of a section; `data` lasts only for the call. Returns 0 to go on, or
 * anything else to stop the translation with SLUICE_E_WRITER. It must not call the translator. */
typedef int sluice_writer(void *context, sluice_section section, const char *data, size_t size);

/* Starts a streaming translation, dropping any unfinished one. A NULL `writer` discards output. */
sluice_status sluice_begin(sluice_translator *translator, const char *profile,
                           sluice_writer *writer, void *context);

/* The same for sluice_assemble() and sluice_disassemble(). */
sluice_status sluice_begin_assembly(sluice_translator *translator, sluice_writer *writer,
                                    void *context);
sluice_status sluice_begin_disassembly(sluice_translator *translator, sluice_writer *writer,
                                       void *context);

/* Reads the next `size` bytes. They may end anywhere, and are not kept. After a failure every call
 * returns the same status until the next sluice_begin(): discard what was written. */
sluice_status sluice_feed(sluice_translator *translator, const void *bytes, size_t size);

/* Ends the input and writes the head. Only SLUICE_OK from here means that the output is usable. */
sluice_status sluice_finish(sluice_translator *translator);

/* Why the last call failed; its code is SLUICE_OK after a success. Never NULL. */
const sluice_diagnostic *sluice_get_diagnostic(const sluice_translator *translator);

/* Describes the last translation, or is NULL if that did not succeed. Owned like the output. */
const sluice_reflection *sluice_get_reflection(const sluice_translator *translator);

/* The same as JSON (docs/reflection.md). The translation's output stays valid. */
sluice_status sluice_get_reflection_json(sluice_translator *translator, sluice_output *out);

enum { SLUICE_CONSTANT_BUFFER_COUNT = 16 };

/* One shader, in any format that sluice_translate() reads. Its content determines its stage. */
typedef struct sluice_pipeline_input {
    const void *bytes;
    size_t size;
    /* The size in bytes of the buffer that is bound to each cb# of space 0. An index past the
     * declared size then reads the buffer, as in Direct3D. Zero keeps the declared size. */
    uint32_t constant_buffer_sizes[SLUICE_CONSTANT_BUFFER_COUNT];
    /* Overrides for this stage alone. Each replaces the entry with the same key in
     * sluice_state.overrides, whose other entries apply to every stage. */
    const sluice_override *overrides;
    size_t override_count;
    void *reserved[4];
} sluice_pipeline_input;

/* Owned by the translator until its next translation. All zero for a stage that is absent. */
typedef struct sluice_pipeline_stage {
    sluice_output code;
    const sluice_reflection *reflection;
    size_t input_index; /* The element of `inputs` that holds this stage. */
} sluice_pipeline_stage;

typedef struct sluice_pipeline {
    sluice_pipeline_stage stages[SLUICE_STAGE_COUNT]; /* By SLUICE_STAGE_*. */
    /* After a failure: the element of `inputs` that sluice_get_diagnostic() describes. */
    size_t failed_input_index;
} sluice_pipeline;

/* Translates `input_count` shaders, in any order, with the translator's options and state, and
 * links each stage to the next. The state's link fields are ignored.
 *
 * A pipeline is one compute shader, or a vertex shader with any of: a hull and a domain shader, a
 * geometry shader, and a pixel shader. Any other combination is SLUICE_E_PIPELINE, as is a mix of
 * Direct3D 9, DXBC and TGSI. On failure every stage of `pipeline` is empty. */
sluice_status sluice_translate_pipeline(sluice_translator *translator, const char *profile,
                                        const sluice_pipeline_input *inputs, size_t input_count,
                                        sluice_pipeline *pipeline);

/* The reflection of one SLUICE_STAGE_* of the last pipeline, as JSON. SLUICE_E_ARGUMENT if the
 * last translation was not a successful pipeline with that stage. */
sluice_status sluice_get_stage_reflection_json(sluice_translator *translator, uint32_t stage,
                                               sluice_output *out);

typedef struct sluice_profile_info {
    const char *name;
    const char *description;
} sluice_profile_info;

/* Lists the profiles in this build: NULL once `index` is past the last. */
const sluice_profile_info *sluice_get_profile(size_t index);

/* Changes whenever any output may change. Key caches on it, with profile, options and state. */
const char *sluice_version(void);

#ifdef __cplusplus
}
#endif

#endif
