/* Ways to take one feature out of a DXBC listing. */
#ifndef SLUICE_TESTS_WINE_DXBC_REWRITES_H
#define SLUICE_TESTS_WINE_DXBC_REWRITES_H

struct rewrite {
    const char *cause;
    bool keeps_meaning;
    const char *pattern; /* vP is the register of SV_Position, and vI the lane of SV_PrimitiveID. */
    const char *replacement; /* rT is a spare register, and last(x0) the last index of x0. */
};

/* Ends with a null cause. */
extern const struct rewrite dxbc_rewrites[];

/* Null if the listing lacks the feature. Free it with g_free(). */
char *rewrite_listing(const struct rewrite *rewrite, const char *listing);

#endif
