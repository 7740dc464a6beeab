/* The parts of the reflection's JSON. Each adds keys to the object that is open. */
#ifndef SLUICE_API_JSON_PARTS_H
#define SLUICE_API_JSON_PARTS_H

#include "api/json_writer.h"

void json_add_d3d9(struct json *json, const sluice_reflection *reflection);
void json_add_constants(struct json *json, const sluice_reflection *reflection);
void json_add_dxbc(struct json *json, const sluice_reflection *reflection);
void json_add_container(struct json *json, const sluice_container *container);
void json_add_definitions(struct json *json, const sluice_definitions *definitions);

/* An item of a list, of SLUICE_TYPE_FLOAT, INT or BOOL. */
void json_add_lane(struct json *json, uint32_t type, uint32_t bits);

/* Words that several parts use. */
extern HIDDEN const char *const json_classes[SLUICE_HLSL_CLASS_COUNT];
extern HIDDEN const char *const json_base_types[SLUICE_HLSL_TYPE_COUNT];
extern HIDDEN const char *const json_component_types[SLUICE_COMPONENT_FLOAT + 1];
extern HIDDEN const char *const json_dimensions[SLUICE_DIMENSION_CUBE_ARRAY + 1];

#endif
