/* Wraps main() of each cmocka program, with the linker's --wrap=main. A cmocka program returns its
 * number of failures, which says nothing of skips and could equal SKIP_EXIT_STATUS. */
#include "support/shared_data.h"

#include <stdio.h>
#include <stdlib.h>

int __real_main(int argc, char **argv);
int __wrap_main(int argc, char **argv);

int __wrap_main(int argc, char **argv) {
    if (__real_main(argc, argv) != 0)
        return EXIT_FAILURE;
    if (!is_shared_data_missing())
        return EXIT_SUCCESS;
    puts("Skipped the inputs that are missing from " SLUICE_SHARED "; the other tests passed.");
    return SKIP_EXIT_STATUS;
}
