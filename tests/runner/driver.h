/* Runs steps on a real graphics API, through sluice's public interface only.
 *
 *     struct driver *driver = driver_open("essl300");
 *     struct outcome outcome = {};
 *     struct image image;
 *     if (driver_run(driver, &choices, steps, count, &outcome) &&
 *         driver_read(driver, &target, 0, &image, &outcome))
 *         use(image.texels);
 *     driver_close(driver);
 *
 * Several drivers may be open at once, on one thread. */
#ifndef SLUICE_TESTS_RUNNER_DRIVER_H
#define SLUICE_TESTS_RUNNER_DRIVER_H

#include "runner/case.h"
#include "runner/outcome.h"

/* What a host is free to choose. The driver does its half of each option, such as glClipControl. */
struct host_choices {
    /* For DXBC the driver adds what it knows of the extensions that these leave open. */
    sluice_options options;
    /* Draw bottom row first, as to a window. Images still come back top row first.
     * SLUICE_Y_FLIP_NEVER implies it. */
    bool unflipped;
    bool unlinked;          /* Translate the stage before the pixel shader without sluice_link(). */
    bool unlinked_hull;     /* The same for the hull shader. */
    bool separable;         /* Make a program of each stage, and join them in a pipeline. */
    bool remapped;          /* Outside OpenGL, choose the set and number of every binding. */
    bool careless;          /* Do only what the language requires: see careless/careless.h. */
    bool literal_constants; /* Write the constants into the shaders: see literals.h. */
};

/* One subresource in its own format: tightly packed, top row first, slices stacked. */
struct image {
    const void *texels; /* Owned by the driver until its next call. */
    uint32_t width;
    uint32_t height;
    size_t texel_size;
};

struct driver;

/* What each graphics API implements, in a struct that starts with this one. */
struct driver {
    /* Forgets every resource. */
    void (*start)(struct driver *driver, const struct host_choices *choices);
    /* A draw has no compute shader. */
    bool (*step)(struct driver *driver, const struct step *step, struct outcome *outcome);
    /* The subresource exists. */
    bool (*read)(struct driver *driver, const struct resource *resource, uint32_t subresource,
                 struct image *image, struct outcome *outcome);
    void (*close)(struct driver *driver);
};

/* Whether SLUICE_HARDWARE=1 is set: the device is a GPU, not a software rasterizer. */
bool driver_uses_hardware(void);

/* Null if no driver runs this profile. Aborts if the driver is not installed. */
struct driver *driver_open(const char *profile);

/* Forgets every resource of the last run, then takes the steps in order. */
bool driver_run(struct driver *driver, const struct host_choices *choices, const struct step *steps,
                size_t count, struct outcome *outcome);

bool driver_read(struct driver *driver, const struct resource *resource, uint32_t subresource,
                 struct image *image, struct outcome *outcome);

void driver_close(struct driver *driver);

#endif
