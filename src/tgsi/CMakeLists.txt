target_sources(sluice PRIVATE
  declare.c front.c ports.c properties.c statement.c validate.c
  lower.c lower_doubles.c lower_entry.c lower_floats.c lower_flow.c lower_inputs.c lower_integers.c
  lower_memory.c lower_operands.c lower_outputs.c lower_resource.c lower_texture.c lower_view.c
  text/declarations.c text/immediates.c text/instructions.c text/parser.c text/reader.c)
