#include "mutator.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

/* This brings in the dictionary, and the values that libFuzzer has seen compared. */
size_t mutate_bytes(uint8_t *bytes, size_t size, size_t room) {
    return LLVMFuzzerMutate(bytes, size, room);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    return mutate(data, size, room, seed);
}
