/* Hostile DXBC shaders. */
#ifndef SLUICE_TESTS_GUARDS_DXBC_TABLES_H
#define SLUICE_TESTS_GUARDS_DXBC_TABLES_H

#include "guards/tables.h"

/* clang-format off */
#define EACH_LANE(statement) "mov r0, cb0[0];" IN_EACH_LANE(statement)
#define ISOLINES_OF(points) \
    "dcl_input_control_point_count " #points "; dcl_tessellator_domain domain_isoline;"
/* A hull shader that passes its control points on, and makes a line with two ends. */
#define SEGMENT_OF(points) ISOLINES_OF(points) "dcl_output_control_point_count " #points ";" \
    "dcl_tessellator_partitioning partitioning_integer;" \
    "dcl_tessellator_output_primitive output_point; hs_fork_phase;" \
    "dcl_input vicp[" #points "][1].x; dcl_output_siv o0.x, finalLineDensityTessFactor;" \
    "dcl_output_siv o1.x, finalLineDetailTessFactor; mov o0.x, vicp[0][1].x; mov o1.x, l(1.0); ret;"
#define ISOLINES ISOLINES_OF(2)
#define ONE_SEGMENT SEGMENT_OF(2)
#define ONE_PATCH .vertices = "16*1.0", .control_points = 2
/* clang-format on */

extern const struct guard_table registers_guards, ports_guards, memory_guards, ranges_guards,
    classes_guards, variables_guards, outputs_guards, loops_guards, barriers_guards;

#endif
