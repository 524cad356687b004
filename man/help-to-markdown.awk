# Turns one subcommand's --help into a section of docs/command.md.

# Sets options and member names as code, and hides Markdown's own marks.
function prose(text,    words, count, i, word, result) {
    count = split(text, words, " ")
    for (i = 1; i <= count; i++) {
        word = words[i]
        if (match(word, /^(--?[A-Za-z][a-z-]*|[a-z]+_[a-z_]+)/))
            word = "`" substr(word, 1, RLENGTH) "`" substr(word, RLENGTH + 1)
        else
            gsub(/[*<|]/, "\\\\&", word)
        result = result (i > 1 ? " " : "") word
    }
    return result
}

function end_option(    choices) {
    if (match(meaning, / \[[^]]*\]$/)) {
        choices = substr(meaning, RSTART + 2, RLENGTH - 3)
        meaning = substr(meaning, 1, RSTART - 1)
        gsub(/ /, "`, `", choices)
        choices = ": `" choices "`"
    }
    if (name != "" && name !~ /--help$/)
        print "| `" name "` | " prose(meaning) choices " |"
    name = meaning = ""
}

NR == 1 { print "\n### " $3 "\n\n`" substr($0, length("Usage: ") + 1) "`"; next }
/^Options:$/ { part = "options"; print "| Option | Meaning |\n|---|---|"; next }
/^Examples:$/ { part = "examples"; print "```sh"; next }
/^$/ { end_option(); print; next }

part == "" { print prose($0) }
part == "options" && /^(  |      )-/ {
    end_option()
    sub(/^ +/, "")
    match($0, /  +/)
    name = substr($0, 1, RSTART - 1)
    meaning = substr($0, RSTART + RLENGTH)
    next
}
part == "options" { sub(/^ +/, " "); meaning = meaning $0 }
part == "examples" { sub(/^  (\$ )?/, ""); print }

END { print "```" }
