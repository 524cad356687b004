# Fills a Markdown template: @REFERENCE@ from the file `header`, @EXAMPLE@ from the file `example`.
# In the header, a ruled comment becomes a heading, and any other becomes a paragraph.

function escaped(text) {
    gsub(/[[\\*_<&]/, "\\\\&", text)
    return text
}

function print_entry() {
    if (prose != "")
        print escaped(prose) "\n"
    if (code != "")
        print "```\n" code "```\n"
    code = prose = ""
}

function read_header(    line, in_comment, in_body) {
    while ((getline line < header) > 0) {
        if (line ~ /^\/\* ---- /) {
            gsub(/^\/\* -+ | -+ \*\/$/, "", line)
            print "\n### " line "\n"
            in_body = 1
        } else if (!in_body) {
            if (line ~ /^ \* These hold/)
                in_rules = 1
            if (in_rules) {
                in_rules = !sub(/ \*\/$/, "", line)
                line = substr(line, line ~ /^ \*   / ? 6 : 4)
                print escaped(line) (line ~ /:$/ ? "\n" : "")
            }
        } else if (line ~ /^#ifdef __cplusplus/) {
            break
        } else if (in_comment || line ~ /^\/\*/) {
            in_comment = !sub(/ *\*\/$/, "", line)
            sub(/^(\/| )\* ?/, "", line)
            prose = prose (prose != "" && line != "" ? " " : "") line
        } else if (line == "" && !in_braces) {
            print_entry()
        } else {
            if (line ~ /\{$/)
                in_braces = 1
            if (line ~ /^\}/)
                in_braces = 0
            # Continuation lines lose the width of the macro too.
            if (!sub(/^UUIDKIT_(API|DATA) /, "", line) && !in_braces)
                sub(/^            /, "", line)
            code = code line "\n"
        }
    }
}

$0 == "@REFERENCE@" {
    read_header()
    next
}

$0 == "@EXAMPLE@" {
    while ((getline line < example) > 0)
        code = code line "\n"
    print_entry()
    next
}

{ print }
