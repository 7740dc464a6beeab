/* A driver that hands TGSI text to virglrenderer as it is, with no part for sluice.
 *
 * IN[n] of a vertex shader is element n of the layout, CONST[n] is cb#, and SAMP[n] is t# with s#.
 */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_DIRECT_H
#define SLUICE_TESTS_VALIDITY_TGSI_DIRECT_H

#include "runner/driver.h"

struct driver *direct_driver_open(void);

#endif
