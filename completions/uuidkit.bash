# Completion for bash. The command itself supplies the candidates, from its option tables.
# shellcheck shell=bash

_uuidkit() {
    # COMP_WORDS is split at '=' and ':' too, so the line is split here again.
    local line=${COMP_LINE:0:COMP_POINT} words candidate
    read -ra words <<<"$line"
    [[ $line == *[[:space:]] ]] && words+=("")
    local word=${words[${#words[@]} - 1]}

    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        if [[ $candidate == :files ]]; then
            compopt -o default
        elif [[ $candidate == "$word"* ]]; then
            COMPREPLY+=("${candidate#*=}")
        fi
    done < <("${1/#\~/$HOME}" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _uuidkit uuidkit
