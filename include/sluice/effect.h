/* Reads untrusted Direct3D 9 effects (fx_2_0), and does what D3DX did for each draw.
 *
 *     sluice_effect *e = sluice_effect_create(NULL);
 *     if (sluice_effect_open(e, bytes, size, NULL) == SLUICE_OK) {
 *         sluice_effect_set_floats(e, sluice_effect_find(e, "World"), matrix, 16);
 *         sluice_effect_apply(e, &sluice_effect_get_info(e)->techniques[0].passes[0], &draw);
 *     }
 *     sluice_effect_destroy(e);
 *
 * An effect serves one thread at a time. All that it hands out lasts until it is opened again.
 * Names and strings are bytes from the input: escape them before showing them. See docs/effects.md.
 */
#ifndef SLUICE_EFFECT_H
#define SLUICE_EFFECT_H

#include <sluice/sluice.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sluice_effect sluice_effect;

/* A bool is true if `bits` is not zero. */
typedef union sluice_value {
    uint32_t bits;
    int32_t integer;
    float real;
} sluice_value;

/* A parameter, an annotation or a state's value; or an element or member of one. */
typedef struct sluice_parameter {
    const char *name;     /* An element has its array's. */
    const char *semantic; /* "" if there is none. */
    uint8_t type_class;   /* SLUICE_CLASS_* */
    uint8_t type;         /* SLUICE_TYPE_*; VOID in a struct. */
    uint8_t is_shared;
    uint16_t rows, columns;    /* 0 unless it holds numbers. */
    uint32_t element_count;    /* 0 unless it is an array. */
    uint32_t child_count;      /* An array's elements, or else a struct's members. */
    uint32_t annotation_count; /* 0 but in a parameter at the top. */
    uint32_t value_count;      /* With those of its children. */
    uint32_t state_count;      /* Of a sampler. */
    const struct sluice_parameter *children, *annotations;
    /* Row by row, with no padding. MATRIX_COLUMNS, which no known compiler writes, is the reverse.
     */
    const sluice_value *values, *defaults;
    const struct sluice_effect_state *states;
    const char *string;
    const struct sluice_effect_shader *shader; /* NULL for a null shader. */
    void *texture;                             /* What sluice_effect_set_texture() was given. */
} sluice_parameter;

typedef struct sluice_effect_binding {
    const sluice_parameter *sampler;
    uint8_t unit; /* As in sluice_sampler. */
    uint8_t type; /* SLUICE_TEXTURE_*, as declared: a hint for ps_1_x, whose code does not say. */
} sluice_effect_binding;

/* Its code is validated only when you translate it. */
typedef struct sluice_effect_shader {
    const void *code;
    uint32_t size;
    uint32_t offset; /* In the effect. Add it to that of the translator's diagnostic. */
    uint32_t index;  /* In sluice_effect_info.shaders. */
    uint8_t stage;
    uint8_t has_preshader;
    uint32_t binding_count;
    const sluice_effect_binding *bindings;
    const struct sluice_effect_program *program; /* Private. */
} sluice_effect_shader;

/* What a state sets, and the meaning of its `number`. */
enum {
    SLUICE_SETS_RENDER,          /* D3DRS_* */
    SLUICE_SETS_TEXTURE_STAGE,   /* D3DTSS_* */
    SLUICE_SETS_TRANSFORM,       /* D3DTS_*, to which the index is added */
    SLUICE_SETS_MATERIAL,        /* The place of its name in docs/effects.md */
    SLUICE_SETS_LIGHT,           /* The same */
    SLUICE_SETS_OTHER,           /* The same */
    SLUICE_SETS_VERTEX_CONSTANT, /* SLUICE_SET_*. This and the rest are in sluice_effect_draw. */
    SLUICE_SETS_PIXEL_CONSTANT,  /* The same */
    SLUICE_SETS_SAMPLING,        /* D3DSAMP_* */
    SLUICE_SETS_TEXTURE,
    SLUICE_SETS_SAMPLER,
    SLUICE_SETS_SHADER /* SLUICE_STAGE_* */
};

/* Where its value comes from. */
enum {
    SLUICE_FROM_CONSTANT,
    SLUICE_FROM_PARAMETER,
    SLUICE_FROM_EXPRESSION,
    SLUICE_FROM_ARRAY /* An expression chooses the element. */
};

typedef struct sluice_effect_state {
    const char *name; /* Such as "ZEnable". This one is sluice's own text. */
    uint8_t kind;     /* SLUICE_SETS_* */
    uint8_t source;   /* SLUICE_FROM_* */
    uint16_t number;
    uint32_t index;                    /* The stage, light or register in its brackets. */
    const sluice_parameter *parameter; /* FROM_PARAMETER and FROM_ARRAY. */
    /* Unless it is a constant, these hold once its pass has been applied. `value` is NULL for a
     * null texture, shader or sampler. A transform is row by row, as SetTransform takes it. `word`
     * is the DWORD that Direct3D's call takes. */
    const sluice_parameter *value;
    sluice_value word;
    uint8_t word_type;                     /* SLUICE_TYPE_INT or FLOAT; VOID for a D3DCOLOR. */
    struct sluice_effect_program *program; /* Private. */
} sluice_effect_state;

typedef struct sluice_pass {
    const char *name; /* "" if it has none. */
    uint32_t annotation_count, state_count;
    const sluice_parameter *annotations;
    const sluice_effect_state *states;
} sluice_pass;

typedef struct sluice_technique {
    const char *name;
    uint32_t annotation_count, pass_count;
    const sluice_parameter *annotations;
    const sluice_pass *passes;
} sluice_technique;

typedef struct sluice_effect_info {
    uint32_t parameter_count, technique_count, shader_count;
    const sluice_parameter *parameters;
    const sluice_technique *techniques;
    const sluice_effect_shader *shaders; /* All, whether a pass uses them or not. */
    uint32_t size; /* The bytes that were read, after inflating any gzip. The rest is ignored. */
} sluice_effect_info;

/* As for a translator. An effect keeps its memory when it is opened again. */
sluice_effect *sluice_effect_create(const sluice_memory *memory);
void sluice_effect_destroy(sluice_effect *effect);

/* Reads an effect: plain, in the XNA 4 wrapper, as a listing, or in gzip. A bare Direct3D 9 shader
 * opens as one pass, with the parameters of its constant table and its preshader. The bytes are
 * copied. `limits` may be NULL. After a failure nothing is open. */
sluice_status sluice_effect_open(sluice_effect *effect, const void *bytes, size_t size,
                                 const sluice_limits *limits);

/* Why the last call that returns a status failed. Never NULL. */
const sluice_diagnostic *sluice_effect_get_diagnostic(const sluice_effect *effect);

/* NULL if nothing is open. */
const sluice_effect_info *sluice_effect_get_info(const sluice_effect *effect);

/* The same as JSON, followed by a NUL. */
sluice_status sluice_effect_get_json(sluice_effect *effect, sluice_output *out);

/* Validates every shader, and gives the listing of the effect (docs/assembly.md), followed by a
 * NUL. sluice_effect_open() assembles a listing. */
sluice_status sluice_effect_disassemble(sluice_effect *effect, sluice_output *out);

/* Nothing below allocates. */

/* The compiled effect that is open: the input, inflated and assembled. No NUL follows it. */
sluice_status sluice_effect_get_bytecode(sluice_effect *effect, sluice_output *out);

/* These give NULL if there is none. A path is a name, with any steps such as "lights[2].color" or
 * "Speed@UIName". Only in a semantic does letter case make no difference. */
const sluice_parameter *sluice_effect_find(const sluice_effect *effect, const char *path);
const sluice_parameter *sluice_effect_find_semantic(const sluice_effect *effect,
                                                    const char *semantic);
const sluice_technique *sluice_effect_find_technique(const sluice_effect *effect, const char *name);

/* These set the first `count` values of a parameter of numbers, and convert them to its type.
 * `_set_raw` does not convert, and also takes a struct. A parameter that is NULL, is another
 * effect's, or has too few values gives SLUICE_E_ARGUMENT, and nothing changes. */
sluice_status sluice_effect_set_floats(sluice_effect *effect, const sluice_parameter *parameter,
                                       const float *values, size_t count);
sluice_status sluice_effect_set_ints(sluice_effect *effect, const sluice_parameter *parameter,
                                     const int32_t *values, size_t count);
sluice_status sluice_effect_set_raw(sluice_effect *effect, const sluice_parameter *parameter,
                                    const sluice_value *values, size_t count);

/* `texture` is the host's own handle, which sluice only keeps. */
sluice_status sluice_effect_set_texture(sluice_effect *effect, const sluice_parameter *parameter,
                                        void *texture);

typedef struct sluice_effect_stage {
    const sluice_effect_shader *shader;
    uint32_t
        is_set; /* 1 if the pass sets the shader, even to null. Otherwise the last one stays. */
    /* By SLUICE_SET_FLOAT, INT and BOOL: at least 256, 16 and 16 registers, laid out as in
     * reflection.h. What the pass does not write is zero. */
    uint32_t register_counts[SLUICE_SET_BOOL + 1];
    const sluice_value *registers[SLUICE_SET_BOOL + 1];
} sluice_effect_stage;

enum { SLUICE_SAMPLING_COUNT = 14 };

typedef struct sluice_effect_unit {
    const sluice_parameter *sampler; /* NULL unless the pass binds one. */
    const sluice_parameter *texture;
    uint32_t
        assigned; /* Bit 0 if the pass sets `texture`, and bit N if it sets D3DSAMP number N. */
    sluice_value states[SLUICE_SAMPLING_COUNT]; /* By the same numbers. */
} sluice_effect_unit;

typedef struct sluice_effect_draw {
    sluice_effect_stage stages[SLUICE_STAGE_PIXEL + 1];
    sluice_effect_unit units[SLUICE_UNIT_COUNT];
} sluice_effect_draw;

/* Works out a pass from the parameters' values: its shaders, their registers with preshaders run,
 * its samplers, and the value of each of its states. `*draw` lasts until the next call. An index
 * outside its array gives SLUICE_E_ARGUMENT, and `*draw` is then NULL. */
sluice_status sluice_effect_apply(sluice_effect *effect, const sluice_pass *pass,
                                  const sluice_effect_draw **draw);

/* Only the shader that this would give for a stage. */
sluice_status sluice_effect_choose_shader(sluice_effect *effect, const sluice_pass *pass,
                                          uint32_t stage, const sluice_effect_shader **shader);

#ifdef __cplusplus
}
#endif

#endif
