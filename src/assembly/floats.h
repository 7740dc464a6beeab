/* The floats that have names. All but infinity are NaNs. */
#ifndef SLUICE_ASSEMBLY_FLOATS_H
#define SLUICE_ASSEMBLY_FLOATS_H

#define ASM_SIGN 0x80000000U
#define ASM_INFINITY 0x7F800000U
#define ASM_QUIET_NAN 0x7FC00000U
#define ASM_FRACTION 0x007FFFFFU

#endif
