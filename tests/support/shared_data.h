/* Tracks whether a test program asked for data that is missing from SLUICE_SHARED. Such a program
 * exits with SKIP_EXIT_STATUS unless a test failed, and ctest reports it as skipped. */
#ifndef SLUICE_TESTS_SHARED_DATA_H
#define SLUICE_TESTS_SHARED_DATA_H

/* Returns whether `path` exists, and records it if it is a missing path under SLUICE_SHARED. */
bool check_input_path(const char *path);

bool is_shared_data_missing(void);

#endif
