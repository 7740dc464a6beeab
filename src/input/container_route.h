/* Takes a DXBC container's code to the DXBC front end, or, for a target without integers, its
 * level-9 variant to the Direct3D 9 one. */
#ifndef SLUICE_INPUT_CONTAINER_ROUTE_H
#define SLUICE_INPUT_CONTAINER_ROUTE_H

#include "d3d9/front.h"

struct container_route {
    struct d3d9_front *front; /* The translation's own. */
    struct dxbc_container *container;
    struct dxbc_code *code;
    struct d3d9_front *level_9; /* `front`, or one that only validates. */
};

void container_route_start(struct container_route *route, struct d3d9_front *front);

/* The contract of d3d9_decode(). */
size_t container_route_decode(struct container_route *route, struct reader *input);

void container_route_finish(struct container_route *route);
void container_route_write_head(const struct container_route *route);

#endif
