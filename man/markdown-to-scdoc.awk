# Turns docs/command.md into the source of uuidkit(1). It knows the Markdown that the page uses:
# headings, paragraphs, code, links, and tables of two columns, which become lists of terms.

function replace_all(text, old, new,    at, result) {
    while ((at = index(text, old)) > 0) {
        result = result substr(text, 1, at - 1) new
        text = substr(text, at + length(old))
    }
    return result text
}

function inline(text,    parts, count, i, result) {
    while (match(text, /\[[^]]*\]\([^)]*\)/)) {
        i = index(substr(text, RSTART), "](")
        text = substr(text, 1, RSTART - 1) substr(text, RSTART + 1, i - 2) substr(text, RSTART + RLENGTH)
    }
    # Odd parts are prose, whose backslashes are escapes already; even parts are code.
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        if (i % 2 == 0)
            parts[i] = "*" replace_all(replace_all(parts[i], "\\", "\\\\"), "*", "\\*") "*"
        result = result replace_all(parts[i], "_", "\\_")
    }
    return result ~ /^[-.#[|:;]/ ? "\\" result : result
}

function block(text) {
    print "\n" text
}

BEGIN {
    print "uuidkit(1)\n\n; Written by man/update from docs/command.md: do not edit."
    block("# NAME\n\nuuidkit - make, explain, convert and find UUIDs")
    block("# SYNOPSIS\n\n*uuidkit* _SUBCOMMAND_ [_OPTION_...] [_OPERAND_...]")
    block("*uuidkit* [_SUBCOMMAND_] *--help*\n\n*uuidkit --version*\n\n# DESCRIPTION")
}

/^```/ { if (in_code) print "```"; else block("```"); in_code = !in_code; next }
in_code { print replace_all($0, "\\", "\\\\"); next }
/^$/ { in_paragraph = table_row = 0; next }
/^(# |<!--)/ { next }
/^## / { block("# " toupper(substr($0, 4))); next }
/^### / { block(substr($0, 2)); next }
/^\|/ {
    if (++table_row > 2 && split(substr($0, 3, length($0) - 4), cells, / \| /))
        block(inline(cells[1]) "\n\t" inline(cells[2]))
    next
}
{ if (in_paragraph++) print inline($0); else block(inline($0)) }

END { block("# SEE ALSO\n\n*uuidkit*(3)") }
