#ifndef SLUICE_TESTS_GZIP_H
#define SLUICE_TESTS_GZIP_H

#include <glib.h>

/* A gzip file of one member. */
GString *gzip_of(const void *bytes, size_t size);

#endif
