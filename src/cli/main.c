/* The sluice command. */
#include <string.h>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/worker.h"

#define TAKES(flag) (1U << FLAG_##flag)
#define ANY_NUMBER SIZE_MAX

enum {
    SETTINGS = 1U << FLAG_COUNT, /* Options and state, which have no enum flag. */
    LINKING = SETTINGS | TAKES(HULL) | TAKES(LINK),
    READING = LINKING | TAKES(JSON),
    PIPELINE_FLAGS =
        SETTINGS | TAKES(PROFILE) | TAKES(OUTPUT) | TAKES(JSON) | TAKES(CONSTANT_BUFFER_SIZE),
    CONVERTING = READING | TAKES(OUTPUT),
    CHOOSING = TAKES(PASS) | TAKES(STAGE) | TAKES(SET),
    GENERATING = TAKES(OUTPUT) | TAKES(SEED) | TAKES(MODEL) | TAKES(LENGTH) | TAKES(COMPARABLE) |
                 TAKES(BYTECODE),
    REPLAYING = TAKES(PROFILE) | TAKES(TIMEOUT),
    RECORDING = REPLAYING | LINKING | TAKES(OUTPUT) | TAKES(NAME) | TAKES(NOTE) | TAKES(REPLACE),
    REPORTING = REPLAYING | TAKES(OUTPUT) | TAKES(FORMAT) | TAKES(IGNORE)
};

struct command {
    const char *name;
    command_function *run;
    uint32_t flags;
    size_t least_operands, most_operands;
    const char *operands; /* In words. */
};

static enum outcome close_standard_output(void) {
    return write_output(nullptr, nullptr, 0) ? DONE : FAILED;
}

static enum outcome run_profiles(sluice_translator *, const struct arguments *) {
    const sluice_profile_info *profile;
    for (size_t i = 0; (profile = sluice_get_profile(i)); i++)
        printf("%-11s %s\n", profile->name, profile->description);
    return close_standard_output();
}

static const char paths[] = "files, directories, or - for standard input";

static const struct command commands[] = {
    {"translate", run_translate, CONVERTING | CHOOSING | TAKES(PROFILE), 1, ANY_NUMBER, paths},
    {"pipeline", run_pipeline, PIPELINE_FLAGS, 1, SLUICE_STAGE_COUNT, "one file for each stage"},
    {"reflect", run_reflect, CONVERTING | TAKES(PROFILE), 1, ANY_NUMBER, paths},
    {"check", run_check, READING | TAKES(PROFILE), 1, ANY_NUMBER, paths},
    {"assemble", run_assemble, CONVERTING, 1, ANY_NUMBER, paths},
    {"disassemble", run_disassemble, CONVERTING | CHOOSING, 1, ANY_NUMBER, paths},
    {"generate", run_generate, GENERATING, 0, 0, "no file"},
    {"profiles", run_profiles, 0, 0, 0, "no file"},
    {0},
};

static const struct command regress_commands[] = {
#if SLUICE_WITH_ZLIB
    {"record", regress_record, RECORDING, 1, ANY_NUMBER, "files or directories"},
    {"run", regress_run, REPORTING, 1, ANY_NUMBER, "a pack"},
    {"update", regress_update, REPLAYING, 1, ANY_NUMBER, "a pack"},
    {"list", regress_list, 0, 1, 1, "one pack"},
    {"remove", regress_remove, 0, 2, ANY_NUMBER, "a pack and the names of cases"},
    {"extract", regress_extract, TAKES(OUTPUT), 1, 2, "a pack and at most one case"},
#endif
    {0},
};

static bool suits(const struct command *command, const struct arguments *arguments) {
    if (arguments->operand_count < command->least_operands ||
        arguments->operand_count > command->most_operands)
        return complain("sluice: %s takes %s; see sluice --help", command->name, command->operands);
    for (enum flag flag = FLAG_PROFILE; flag < FLAG_COUNT; flag++) {
        if (arguments->flags[flag] && !(command->flags >> flag & 1))
            return complain("sluice: %s takes no --%s; see sluice --help", command->name,
                            flag_name(flag));
    }
    if (arguments->stored_settings.size > 0 && !(command->flags & SETTINGS))
        return complain("sluice: %s takes no settings; see sluice --help", command->name);
    return true;
}

static const char *take_operand(struct arguments *arguments) {
    arguments->operand_count--;
    return *arguments->operands++;
}

static const struct command *choose_command(struct arguments *arguments) {
    const struct command *command = commands;
    const char *name = take_operand(arguments);
    if (strcmp(name, "regress") == 0) {
        command = regress_commands;
        if (!command->name || arguments->operand_count == 0) {
            complain("sluice: regress %s", command->name ? "needs a command; see sluice --help"
                                                         : "is not in a build without zlib");
            return nullptr;
        }
        name = take_operand(arguments);
    }
    for (; command->name; command++) {
        if (strcmp(command->name, name) == 0)
            return suits(command, arguments) ? command : nullptr;
    }
    complain("%s: unknown command; see sluice --help", name);
    return nullptr;
}

static enum outcome run(struct arguments *arguments) {
    if (arguments->flags[FLAG_HELP]) {
        print_usage(stdout);
        return close_standard_output();
    }
    if (arguments->flags[FLAG_VERSION]) {
        printf("sluice %s\n", sluice_version());
        return close_standard_output();
    }
    if (arguments->operand_count == 0) {
        print_usage(stderr);
        return FAILED;
    }
    const struct command *command = choose_command(arguments);
    if (!command)
        return FAILED;
    bool reads_input = command->most_operands > 0;
    if (reads_input && !become_supervisor(!arguments->flags[FLAG_NO_SANDBOX]))
        return FAILED;

    sluice_translator *translator = sluice_create(nullptr);
    if (!translator)
        out_of_memory();
    enum outcome outcome = FAILED;
    if (use_settings(translator, &arguments->settings) == SLUICE_OK)
        outcome = command->run(translator, arguments);
    else
        complain("sluice: %s", sluice_get_diagnostic(translator)->message);
    sluice_destroy(translator);
    return outcome;
}

int main(int argc, char **argv) {
    struct arguments arguments;
    enum outcome outcome = parse_arguments(argc, argv, &arguments) ? run(&arguments) : FAILED;
    buffer_free(&arguments.stored_settings);
    buffer_free(&arguments.parameters);
    return (int)outcome;
}
