/* What dxbc.h promises of ports, bindings and stage state. */
#include "memory.h"
#include "reflection.h"

enum { MOST_VECTORS = 4096 };

static void check_ports(const sluice_port *ports, uint32_t count, bool named) {
    for (uint32_t i = 0; i < count; i++) {
        const sluice_port *port = &ports[i];
        REQUIRE(named ? is_identifier(port->name) : port->name == nullptr);
        REQUIRE(port->index < SLUICE_PORT_COUNT);
        REQUIRE(port->component_type >= SLUICE_COMPONENT_UINT &&
                port->component_type <= SLUICE_COMPONENT_FLOAT);
        REQUIRE(port->interpolation <= SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE);
        for (uint32_t earlier = 0; named && earlier < i; earlier++)
            REQUIRE(strcmp(ports[earlier].name, port->name) != 0);
    }
}

static void check_bindings(const sluice_dxbc *dxbc) {
    for (uint32_t i = 0; i < dxbc->binding_count; i++) {
        const sluice_binding *binding = &dxbc->bindings[i];
        REQUIRE(is_identifier(binding->name));
        REQUIRE(!binding->block_name || is_identifier(binding->block_name));
        REQUIRE(binding->key.kind >= SLUICE_BINDING_CONSTANTS &&
                binding->key.kind <= SLUICE_BINDING_COMPARING_SAMPLER);
        REQUIRE(binding->count > 0);
        REQUIRE(binding->point < SLUICE_BINDING_POINT_COUNT);
        REQUIRE(binding->dimension <= SLUICE_DIMENSION_CUBE_ARRAY);
        REQUIRE(binding->vectors <= MOST_VECTORS);
        for (uint32_t earlier = 0; earlier < i; earlier++)
            REQUIRE(strcmp(dxbc->bindings[earlier].name, binding->name) != 0);
    }
}

void check_dxbc(const sluice_dxbc *dxbc, uint8_t stage) {
    check_ports(dxbc->inputs, dxbc->input_count, true);
    check_ports(dxbc->outputs, dxbc->output_count, stage != SLUICE_STAGE_PIXEL);
    for (uint32_t i = 0; stage == SLUICE_STAGE_VERTEX && i < dxbc->input_count; i++)
        REQUIRE(dxbc->inputs[i].location == i);
    check_bindings(dxbc);
    REQUIRE(dxbc->capture_count <= SLUICE_CAPTURE_COUNT);
    for (uint32_t i = 0; i < dxbc->capture_count; i++)
        REQUIRE(is_identifier(dxbc->captures[i]));
    REQUIRE(dxbc->clip_distances <= 8 && dxbc->interface_slots <= SLUICE_MOST_INTERFACE_SLOTS);
    REQUIRE(dxbc->input_control_points <= 32 && dxbc->output_control_points <= 32);
    REQUIRE(dxbc->domain <= SLUICE_DOMAIN_QUAD);
    REQUIRE(dxbc->partitioning <= SLUICE_PARTITIONING_FRACTIONAL_EVEN);
    REQUIRE(dxbc->tessellator_output <= SLUICE_TESSELLATOR_COUNTERCLOCKWISE);
}
