#include <string.h>

#include "cli/files.h"
#include "cli/messages.h"
#include "cli/regress/pack.h"
#include "cli/text.h"
#include "flags/words.h"

enum { AS_GZIP = 16, MEMORY_LEVEL = 8, ROOM_FOR_THE_COUNT = 32 };

static void compress_line(struct pack_writer *writer, int flush) {
    z_stream *gzip = &writer->gzip;
    gzip->next_in = (Bytef *)writer->line.data;
    gzip->avail_in = (uInt)writer->line.size;
    do {
        Bytef chunk[1 << 14];
        gzip->next_out = chunk;
        gzip->avail_out = sizeof chunk;
        deflate(gzip, flush);
        buffer_add(&writer->compressed, chunk, sizeof chunk - gzip->avail_out);
    } while (gzip->avail_out == 0);
    writer->inflated_size += writer->line.size;
    buffer_truncate(&writer->line, 0);
}

void pack_writer_start(struct pack_writer *writer, const char *path) {
    *writer = (struct pack_writer){.path = path};
    if (deflateInit2(&writer->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + AS_GZIP,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        out_of_memory();
    buffer_print(&writer->line, "{\"format\":\"%s\",\"version\":%d}\n", PACK_FORMAT, PACK_VERSION);
}

static void add_base64(struct buffer *line, const struct buffer *bytes) {
    char *digits = buffer_extend(line, (bytes->size + 2) / 3 * 4);
    for (size_t at = 0; at < bytes->size; at += 3) {
        size_t count = min_size(bytes->size - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < count ? (uint8_t)bytes->data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            *digits++ = (LETTERS_AND_DIGITS "+/=")[i <= count ? bits >> (18 - 6 * i) & 63 : 64];
    }
}

static void add_text_member(struct buffer *line, const char *key, const char *text) {
    if (!*text)
        return;
    buffer_print(line, "\"%s\":", key);
    add_json_string(line, text);
    buffer_print(line, ",");
}

static void add_settings(struct buffer *line, const char *words) {
    struct buffer word = {};
    buffer_print(line, "\"settings\":[");
    while (*words) {
        buffer_truncate(&word, 0);
        buffer_add(&word, words, strcspn(words, " "));
        add_json_string(line, word.data);
        words += word.size;
        words += strspn(words, " ");
        buffer_print(line, "%s", *words ? "," : "");
    }
    buffer_print(line, "],");
    buffer_free(&word);
}

bool pack_writer_add(struct pack_writer *writer, const struct pack_case *item) {
    const struct description *about = &item->about;
    struct buffer *line = &writer->line;
    buffer_print(line, "{");
    add_text_member(line, "name", about->name);
    add_text_member(line, "note", about->note);
    add_text_member(line, "recorded_by", about->recorded_by);
    add_settings(line, about->settings);
    for (size_t i = 0; i < SHADER_COUNT; i++) {
        if (!has_shader(item, i))
            continue;
        buffer_print(line, "\"%s\":\"", shader_names[i]);
        add_base64(line, &item->shaders[i]);
        buffer_print(line, "\",");
    }
    for (size_t i = 0; i < about->result_count; i++) {
        buffer_print(line, "%s", i == 0 ? "\"results\":[" : ",");
        add_result_json(line, &about->results[i]);
    }
    buffer_print(line, "]}\n");

    if (++writer->case_count > MOST_CASES ||
        writer->inflated_size + line->size > MOST_PACK_BYTES - ROOM_FOR_THE_COUNT)
        return complain("%s: a pack holds at most %d cases and 1 GiB of JSON; start another",
                        writer->path, MOST_CASES);
    compress_line(writer, Z_NO_FLUSH);
    return true;
}

bool pack_writer_finish(struct pack_writer *writer, bool save) {
    if (save) {
        buffer_print(&writer->line, "{\"cases\":%zu}\n", writer->case_count);
        compress_line(writer, Z_FINISH);
    }
    bool saved = save && write_durably(writer->path, &writer->compressed);
    deflateEnd(&writer->gzip);
    buffer_free(&writer->line);
    buffer_free(&writer->compressed);
    return saved;
}
