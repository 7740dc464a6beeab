# Finds the deepest path through the library's call graph, and fails if it passes `most` bytes.
#
# It reads three files that gcc writes for each source: frames and calls (*.ci), whose address is
# taken (*.cgraph), and types (*.optimized). An indirect call may reach any function whose address
# is taken and whose parameters are like those of a function pointer in the caller.

BEGIN {
    RED_ZONE = 128 # What a leaf may use below its frame on x86-64.

    # The frames of these are not ours, and are not counted. Calling anything else is an error.
    split("malloc free memchr memcmp memcpy memmove memset strchr strcmp strlen strncmp " \
          "strspn strstr inflate inflateInit2_ inflateReset", names)
    for (i in names)
        foreign[names[i]] = 1

    # zlib calls back for memory.
    pointers["inflate"] = pointers["inflateInit2_"] = " (void*,n,n) (void*,void*)"

    # Each cycle in the graph passes through one of these, which is on the stack at most this often.
    # It restores the real emitter first, so what it sends on is not buffered again.
    most_frames["ir/structure.c:emit_buffered"] = 1
    # It calls the writer callback that it replaced, which is never itself.
    most_frames["emit/text/entry_point.c:scan_output"] = 1
    # An emitter's `finish` calls it, and it calls `write_head`, which has the same type.
    most_frames["text_finish_entry_point_check"] = 1
    # It forwards text to the listing's writer, whose callback is the host's.
    most_frames["listing/container.c:hash_text"] = 1
    # A scratch arena allocates from a pipeline stage's, and that from the host translator's.
    most_frames["base/child_arena.c:allocate_from_parent"] = 2
    # An indexed operand reads its address register, which has no index.
    most_frames["spirv_fetch_other"] = 2
    # Buffers list their variables, and interfaces their implementations.
    most_frames["json_objects"] = 2
}

function fail(message) {
    print "stack: " message > "/dev/stderr"
    failed = 1
}

function short(name) {
    sub(/.*\/src\//, "", name)
    return name
}

# A parameter list without what gcc may spell in two ways, such as typedefs and qualifiers.
function shape(list,    count, parameters, i, one, result) {
    count = split(list, parameters, ",")
    for (i = 1; i <= count; i++) {
        one = parameters[i]
        if (match(one, /struct [a-z_0-9]+/))
            one = substr(one, RSTART + 7, RLENGTH - 7)
        else
            one = one ~ /void \*/ ? "void*" : one ~ /\*/ ? "p" : "n"
        result = result (i > 1 ? "," : "") one
    }
    return "(" result ")"
}

FNR == 1 {
    unit = FILENAME
    sub(/\.c\.(ci|c\.[0-9]+[it]\.[a-z]+)$/, "", unit)
}

FILENAME ~ /\.ci$/ {
    split($0, quoted, "\"")
    if ($1 == "graph:") {
        source[unit] = quoted[2]
    } else if ($1 == "edge:") {
        calls[quoted[2]] = calls[quoted[2]] " " quoted[4]
    } else if (match($0, /[0-9]+ bytes/)) {
        frame[quoted[2]] = substr($0, RSTART) + 0
        if ($0 ~ /\(dynamic\)/)
            fail(short(quoted[2]) " has a frame of unbounded size")
    }
}

FILENAME ~ /\.cgraph$/ {
    if (/Symbol table:$/)
        is_final = /^Final/
    else if (/^[^ ]+\/[0-9]+ \(/)
        symbol = substr($1, 1, index($1, "/") - 1)
    else if (is_final && /^  Address is taken/)
        taken[unit, symbol] = 1
}

FILENAME ~ /\.optimized$/ {
    if (/^;; Function/)
        symbol = substr($4, 2, length($4) - 2)
    if ($0 == "{" && match(previous, /\(.*\)/))
        parameters_of[unit, symbol] = shape(substr(previous, RSTART + 1, RLENGTH - 2))
    for (rest = $0; match(rest, /\(\*[^()]*\) \(/); ) {
        rest = substr(rest, RSTART + RLENGTH)
        pointers_in[unit, symbol] = pointers_in[unit, symbol] " " \
                                    shape(substr(rest, 1, index(rest, ")") - 1))
    }
    previous = $0
}

# The name in the call graph, where that of a static function starts with its file.
function node(key,    parts) {
    split(key, parts, SUBSEP)
    return (source[parts[1]] ":" parts[2]) in frame ? source[parts[1]] ":" parts[2] : parts[2]
}

function add_indirect_calls(    key, name, own, targets, count, shapes, i, called, direct) {
    for (key in parameters_of)
        own[node(key)] = parameters_of[key]
    for (key in taken) {
        name = node(key)
        if (name in frame)
            targets[own[name]] = targets[own[name]] " " name
        else
            fail("the address of " name " is taken, and it has no frame")
    }
    for (key in pointers_in) {
        if (calls[node(key)] ~ /__indirect_call/)
            pointers[node(key)] = pointers_in[key]
    }
    for (name in calls) {
        if (gsub(/ __indirect_call/, "", calls[name]) && !(name in pointers))
            fail(short(name) " calls through a pointer of unknown type")
    }
    for (name in pointers) {
        direct = calls[name]
        count = split(pointers[name], shapes)
        for (i = 1; i <= count; i++) {
            if (shapes[i] in targets)
                calls[name] = calls[name] targets[shapes[i]]
            called[shapes[i]] = 1
        }
        if (calls[name] == direct)
            fail("no function matches the indirect call in " short(name))
    }
    for (key in targets) {
        if (!(key in called))
            fail("no indirect call matches" targets[key])
    }
}

# The most stack that `name` and its callees use. `above` lists its callers from most_frames.
function depth(name, above, path,    listed, inside, count, callees, i, deepest, bytes) {
    if ((name, above) in total)
        return total[name, above]
    if ((name, above) in open) {
        fail("recursion:" path)
        return 0
    }
    if (!(name in frame) && !(name in foreign))
        fail("a call to an unknown function:" path)
    open[name, above] = 1
    inside = above
    if (short(name) in most_frames) {
        listed = above
        if (gsub(" " short(name), "", listed) == most_frames[short(name)])
            return total[name, above] = 0
        inside = above " " short(name)
    }
    count = split(calls[name], callees)
    for (i = 1; i <= count; i++) {
        bytes = depth(callees[i], inside, path " " short(callees[i]))
        if (bytes > deepest) {
            deepest = bytes
            worst[name, above] = callees[i] SUBSEP inside
        }
    }
    return total[name, above] = deepest + (name in frame ? frame[name] : 0)
}

END {
    add_indirect_calls()
    for (name in frame) {
        functions++
        if (depth(name, "", " " short(name)) + RED_ZONE > bound) {
            bound = total[name, ""] + RED_ZONE
            root = name
        }
    }
    for (step = root SUBSEP; step != ""; step = worst[step]) {
        split(step, parts, SUBSEP)
        if (parts[1] in frame)
            printf "%6d %s\n", frame[parts[1]], short(parts[1])
    }
    printf "%6d bytes at most, over %d functions\n", bound, functions
    if (!functions || bound > most)
        fail("the bound is not within " most " bytes")
    exit failed
}
