/* TGSI as the text that virglrenderer reads. Each function prints one line through a cursor, as
 * those of base/print.h do, and needs the room of a WRITER_LINE at most. A description must be one
 * that the builder accepts. */
#ifndef SLUICE_TGSI_FORMAT_LISTING_H
#define SLUICE_TGSI_FORMAT_LISTING_H

#include <sluice/tgsi.h>

/* Set `processor`, and zero the rest. */
struct tgsi_listing {
    sluice_tgsi_processor processor;
    uint32_t immediates, instructions; /* How many have been printed. */
    uint32_t depth;
};

char *tgsi_list_header(const struct tgsi_listing *listing, char *at);
char *tgsi_list_property(char *at, const sluice_tgsi_property *property);
char *tgsi_list_declaration(const struct tgsi_listing *listing, char *at,
                            const sluice_tgsi_declaration *declaration);

/* A FLT32 that is not finite is printed as its bits (0x7f800000), and a FLT64 as C does in
 * hexadecimal with a sign (+0x1.8000000000000p+1, -inf, +nan(0x8000000000000)). */
char *tgsi_list_immediate(struct tgsi_listing *listing, char *at,
                          const sluice_tgsi_immediate *immediate);

/* Only BGNSUB is preceded by its number, for CAL to name. */
char *tgsi_list_instruction(struct tgsi_listing *listing, char *at,
                            const sluice_tgsi_instruction *instruction);

#endif
