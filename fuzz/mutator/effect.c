#include "edit.h"

/* Zeros and text are most of the bytes, and decide little. */
static size_t pick_word(const GString *bytes) {
    size_t at = 4 * roll(bytes->len / 4);
    for (int tries = 0; tries < 3 && (get_word(bytes, at) == 0 || get_word(bytes, at) > 0xFFFFFF);
         tries++)
        at = one_in(3) ? at : 4 * roll(bytes->len / 4);
    return at;
}

void mutate_in_place(GString *bytes, const GString *donor) {
    for (size_t changes = 1 + roll(3); changes > 0; changes--) {
        size_t at = pick_word(bytes);
        uint32_t word = get_word(bytes, at);
        switch (roll(7)) {
        case 0:
            set_word(bytes, at, telling_number());
            break;
        case 1:
            set_word(bytes, at, roll(180));
            break;
        case 2:
            set_word(bytes, at, word + (uint32_t)((roll(9) - 4) << 2 * roll(12)));
            break;
        case 3:
            set_word(bytes, at, get_word(bytes, pick_word(bytes)));
            break;
        case 4:
            set_word(bytes, at, word ^ 1U << roll(32));
            break;
        case 5: /* A table's fields are halves. */
            set_word(bytes, at,
                     one_in(2) ? word >> 16 << 16 | roll(20) : (word & 0xFFFF) | roll(20) << 16);
            break;
        default:
            for (size_t from = one_in(2) ? at : pick_word(donor), left = roll(16); left > 0; left--)
                set_word(bytes, at + 4 * left, get_word(donor, from + 4 * left));
        }
    }
}
