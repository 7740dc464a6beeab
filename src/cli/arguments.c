#include "cli/arguments.h"

#include <string.h>

#include "cli/messages.h"
#include "flags/words.h"

/* Its value for getopt_long() is its letter, if it has one, or else its number from here. */
enum { FIRST_FLAG = 128 };

#define FLAG(kind, name, id) [FLAG_##id] = kind(name, FIRST_FLAG + FLAG_##id)

static const struct option flag_options[FLAG_COUNT] = {
    [FLAG_HELP] = SWITCH("help", 'h'),
    [FLAG_PROFILE] = VALUE("profile", 'p'),
    [FLAG_OUTPUT] = VALUE("output", 'o'),
    FLAG(SWITCH, "version", VERSION),
    FLAG(SWITCH, "no-sandbox", NO_SANDBOX),
    FLAG(VALUE, "hull", HULL),
    FLAG(VALUE, "link", LINK),
    FLAG(VALUE, "pass", PASS),
    FLAG(VALUE, "stage", STAGE),
    FLAG(VALUE, "set", SET),
    FLAG(SWITCH, "json", JSON),
    FLAG(VALUE, "constant-buffer-size", CONSTANT_BUFFER_SIZE),
    FLAG(VALUE, "seed", SEED),
    FLAG(VALUE, "model", MODEL),
    FLAG(VALUE, "length", LENGTH),
    FLAG(SWITCH, "comparable", COMPARABLE),
    FLAG(SWITCH, "bytecode", BYTECODE),
    FLAG(VALUE, "timeout", TIMEOUT),
    FLAG(VALUE, "name", NAME),
    FLAG(VALUE, "note", NOTE),
    FLAG(SWITCH, "replace", REPLACE),
    FLAG(VALUE, "format", FORMAT),
    FLAG(VALUE, "ignore", IGNORE),
};

const char *const stage_names[] = {"vertex", "pixel",   "geometry", "hull",
                                   "domain", "compute", nullptr};

const char *flag_name(enum flag flag) {
    return flag_options[flag].name;
}

bool complain_of_value(const char *option_name) {
    return complain("sluice: bad value for --%s; see sluice --help", option_name);
}

static bool take_setting(struct arguments *arguments, const struct option *option, char *value) {
    buffer_print(&arguments->stored_settings, "%s%s%s ", option->name, value ? "=" : "",
                 value ? value : "");
    return apply_setting(&arguments->settings, option, value) || complain_of_value(option->name);
}

/* `value` is [STAGE:]SLOT=BYTES,... */
static bool parse_buffer_sizes(struct constant_buffer_sizes *sizes, const char *value) {
    struct buffer copy = {};
    buffer_print(&copy, "%s", value);
    char *list = copy.data;
    uint32_t *slots = sizes->all_stages, stage, slot;
    if (strchr(value, ':')) {
        list = split(copy.data, ':');
        slots = find_word(stage_names, copy.data, &stage) ? sizes->by_stage[stage] : nullptr;
    }
    bool is_valid = slots && *list;
    while (is_valid && *list) {
        char *slot_text = list;
        list = split(list, ',');
        const char *size_text = split(slot_text, '=');
        is_valid = parse_number(slot_text, 0, SLUICE_CONSTANT_BUFFER_COUNT - 1, &slot) &&
                   parse_number(size_text, 1, UINT32_MAX, &slots[slot]);
    }
    buffer_free(&copy);
    return is_valid ||
           complain("sluice: --constant-buffer-size %s: expected [STAGE:]SLOT=BYTES, where SLOT is "
                    "0 to %d and BYTES is at least 1; see sluice --help",
                    value, SLUICE_CONSTANT_BUFFER_COUNT - 1);
}

static bool store_flag(struct arguments *arguments, enum flag flag, const char *value) {
    arguments->flags[flag] = value;
    if (flag == FLAG_SET)
        buffer_add(&arguments->parameters, value, strlen(value) + 1);
    return flag != FLAG_CONSTANT_BUFFER_SIZE || parse_buffer_sizes(&arguments->buffer_sizes, value);
}

bool parse_arguments(int argc, char **argv, struct arguments *arguments) {
    struct option options[FLAG_COUNT + MOST_SETTING_OPTIONS] = {};
    memcpy(options, flag_options, sizeof flag_options);
    for (size_t i = 0; setting_options[i].name; i++)
        options[FLAG_COUNT + i] = setting_options[i];

    *arguments = (struct arguments){};
    int found;
    /* The colon silences getopt, which would echo an argument to the terminal unescaped. */
    while ((found = getopt_long(argc, argv, ":hp:o:", options, nullptr)) != -1) {
        if (found == '?' || found == ':') {
            const char letter[] = {'-', (char)optopt, '\0'};
            bool is_long = strncmp(argv[optind - 1], "--", 2) == 0;
            return complain("%s: %s; see sluice --help", is_long ? argv[optind - 1] : letter,
                            found == '?' ? "unknown option" : "needs a value");
        }
        size_t place = 0;
        while (options[place].val != found)
            place++;
        char *value = options[place].has_arg ? optarg : nullptr;
        if (!(place < FLAG_COUNT ? store_flag(arguments, (enum flag)place, value ? value : "")
                                 : take_setting(arguments, &options[place], value)))
            return false;
    }
    arguments->operands = argv + optind;
    arguments->operand_count = optind < argc ? (size_t)(argc - optind) : 0;
    return true;
}
