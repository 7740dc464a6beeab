/* The instructions that a compiler can fold, and the operands on which it tends to err. */
#ifndef SLUICE_TESTS_VALUES_FOLDING_OPERATIONS_H
#define SLUICE_TESTS_VALUES_FOLDING_OPERATIONS_H

#include <stddef.h>
#include <stdint.h>

enum value_type {
    VALUE_INTEGER,
    VALUE_FLOAT,
    VALUE_APPROXIMATION, /* Of a result: a float that is correct within a tolerance. */
};

struct operation {
    /* One instruction that writes $D from up to three sources, $A, $B and $C. */
    const char *instruction;
    enum value_type source_type, result_type;
    bool is_d3d9;
};

extern const struct operation operations[];
extern const size_t operation_count;

enum { EDGE_VALUE_COUNT = 20 };

/* `index` is below EDGE_VALUE_COUNT. */
uint32_t get_edge_value(enum value_type type, size_t index);

#endif
