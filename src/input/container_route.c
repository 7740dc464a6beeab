#include "input/container_route.h"

#include "d3d9/standalone.h"
#include "dxbc/code.h"
#include "dxbc/container/container.h"

static size_t take_code(void *context, struct reader *input, uint32_t offset) {
    struct container_route *route = context;
    const struct d3d9_front *front = route->front;
    if (!route->code)
        route->code = dxbc_code_create(front->program, front->reflection,
                                       front->tap == D3D9_TAP_LISTING ? front->writer : nullptr,
                                       dxbc_container_checksum(route->container));
    return route->code ? dxbc_code_decode(route->code, input, offset) : 1;
}

static struct d3d9_front *create_validator(const struct ir_program *program) {
    struct d3d9_standalone *validator = ARENA_ARRAY(program->arena, struct d3d9_standalone, 1);
    if (!validator)
        return nullptr;
    d3d9_start_standalone(validator, program->arena, program->options, nullptr);
    return &validator->front;
}

static size_t take_level_9(void *context, struct reader *input, uint32_t offset) {
    struct container_route *route = context;
    if (!route->level_9) {
        bool validates = route->front->tap == D3D9_TAP_BYTECODE;
        route->level_9 = validates ? create_validator(route->front->program) : route->front;
        if (!route->level_9)
            return 1;
        route->level_9->offset = offset;
        route->level_9->is_level_9 = true;
        route->level_9->program->has_centered_pixels = true;
        if (route->level_9->program->diag->at.line == 0)
            route->level_9->program->diag->at.offset = offset;
    }
    return d3d9_decode(route->level_9, input);
}

void container_route_start(struct container_route *route, struct d3d9_front *front) {
    const struct ir_program *program = front->program;
    bool has_integers = program->target.spare_features >> IR_HAS_BIT_ENCODING & 1;
    bool holds = front->tap == D3D9_TAP_BYTECODE;
    route->front = front;
    route->container = dxbc_container_create(&(struct dxbc_container_plan){
        .arena = program->arena,
        .verifies_checksum = !ir_option(program, SLUICE_OPTION_NO_CHECKSUM),
        .holds_input = holds,
        .context = route,
        .code = take_code,
        .level_9 = holds || !has_integers ? take_level_9 : nullptr,
        .prefers_level_9 = !has_integers});
}

size_t container_route_decode(struct container_route *route, struct reader *input) {
    return dxbc_container_decode(route->container, input);
}

void container_route_finish(struct container_route *route) {
    const sluice_container *container = dxbc_container_finish(route->container);
    route->front->reflection->container = container;
    if (container && route->level_9)
        d3d9_finish(route->level_9);
    if (container && route->code)
        dxbc_code_finish(route->code, container);
}

void container_route_write_head(const struct container_route *route) {
    const struct d3d9_front *front = route->front;
    if (route->code)
        dxbc_code_list_head(route->code, front->reflection->container);
    if (front->tap == D3D9_TAP_BYTECODE) {
        struct arena_bytes held = dxbc_container_held(route->container);
        writer_bytes(front->writer, held.data, held.size);
    }
}
