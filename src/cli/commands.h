/* The commands. Each is given a translator with the settings in force, and only the options and the
 * number of operands that it takes. */
#ifndef SLUICE_CLI_COMMANDS_H
#define SLUICE_CLI_COMMANDS_H

#include "cli/arguments.h"
#include "cli/effect_job.h"
#include "cli/messages.h"

typedef enum outcome command_function(sluice_translator *translator,
                                      const struct arguments *arguments);

/* translate.c */
command_function run_translate, run_reflect, run_check, run_assemble, run_disassemble;

/* Prints an error and returns false if a flag has a bad value. */
bool parse_request(struct request *request, sluice_translator *translator,
                   const struct arguments *arguments, enum action action);

/* pipeline.c */
command_function run_pipeline;

/* generate.c */
command_function run_generate;

/* regress/record.c, regress/run.c and regress/contents.c */
command_function regress_record;
command_function regress_run, regress_update;
command_function regress_list, regress_remove, regress_extract;

#endif
