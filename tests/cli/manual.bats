#!/usr/bin/env bats
# The manual and the completions agree with the command.
load helper

subcommands() {
    uuidkit --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\).*/\1/p'
}

options_in_help() {
    uuidkit "$1" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' | sort
}

# Each prints what its shell offers at the end of a command line.
bash_offers() {
    # shellcheck disable=SC2016  # for the inner shell
    bash -c 'source "$1"; compopt() { compgen -f; }; COMP_LINE=$2 COMP_POINT=${#2}
        _uuidkit uuidkit; printf "%s\n" "${COMPREPLY[@]}"' - "$ROOT/completions/uuidkit.bash" "$1" |
        grep . | sort
}

fish_offers() {
    # shellcheck disable=SC2016
    fish --no-config -c 'source $argv[1]; complete --do-complete $argv[2]' \
        "$ROOT/completions/uuidkit.fish" "$1" | cut -f 1 | sed 's/.*=//' | sort
}

# zsh completes only at a terminal, so this types at one and records what compadd accepts.
zsh_offers() {
    cat >zshrc <<END
fpath=("$ROOT/completions" \$fpath)
autoload -U compinit && compinit -u -D
compadd() {
    local -a accepted
    [[ \$* =~ ' -[OAD] ' || \$1 == -[OAD] ]] || { builtin compadd -O accepted "\$@"; print -l -- \$accepted >>offers }
    builtin compadd "\$@"
}
complete-and-exit() { zle complete-word; exit }
zle -N complete-and-exit
bindkey '^I' complete-and-exit
print ready\$((1 + 1))
END
    : >offers
    # shellcheck disable=SC2016
    timeout 20 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -fi; zpty -w shell source ./zshrc
        zpty -r shell screen "*ready2*"; zpty -w -n shell "$1"$'"'\t'"'; zpty -r shell >/dev/null' - "$1"
    grep . offers | sed 's/.*=//' | sort -u
}

@test "the manual is up to date: if not, run man/update" {
    "$ROOT/man/update" --check
    same "$(sed -n '/^## Subcommands/,/^<!--/s/^### //p' "$ROOT/docs/command.md")" "$(subcommands)"
}

@test "the manual page builds, with every option of every subcommand" {
    "$ROOT/man/render" 1 "$ROOT/man/uuidkit.1.md" "$ROOT/docs/command.md" |
        sed '/^\.S[SH]$/{N;s/\n/ /;}' >uuidkit.1
    same "$(subcommands | wc -l)" 9
    for subcommand in $(subcommands); do
        section=$(sed -n "/^.SS $subcommand\$/,/^.S[SH] /p" uuidkit.1 | tr -d '\134')
        for option in $(options_in_help "$subcommand" | grep -v -e --help); do
            contains "$section" "$option"
        done
    done
}

@test "the manual's table of spellings is true" {
    rows=0
    while IFS='`' read -r _ form _ text _; do
        prints "$text" convert --format "$form" "$V7"
        rows=$((rows + 1))
    done < <(sed -n '/^| Form /,/^| .binary/p' "$ROOT/docs/command.md" | sed '1,2d; $d')
    same "$rows" "$(uuidkit --complete convert --format "" | grep -vc binary)"
}

@test "help fits 80 columns, but for its examples" {
    same "$(subcommands | wc -l)" 9
    for subcommand in $(subcommands); do
        same "$(uuidkit "$subcommand" --help | grep -v '^  [$#]' | grep '.\{81\}')" ""
    done
}

@test "every choice that completion offers is accepted" {
    for option in --format --from --order --from-order --kind --precision --time-format --from-kind; do
        choices=$(uuidkit --complete convert "$option" '')
        [[ $choices ]]
        for choice in $choices; do
            prints "" convert "$option" "$choice" </dev/null
        done
    done
    for kind in $(uuidkit --complete check --kind ''); do
        prints "" check --kind "$kind" </dev/null
    done
}

completes_in() {
    same "$("$1" 'uuidkit ')" "$(subcommands | sort)"
    for subcommand in "${@:2}"; do
        same "$("$1" "uuidkit $subcommand --")" "$(options_in_help "$subcommand")"
    done
    same "$("$1" 'uuidkit new s' | xargs)" "seq sha256"
    same "$("$1" 'uuidkit convert -f base6' | xargs)" "base64 base64url"
    same "$("$1" 'uuidkit new seq --precision=mi' | xargs)" "millisecond minute"
    touch some-file
    contains "$("$1" 'uuidkit check --rfc so')" some-file
}

@test "bash completes subcommands, options, values and files" {
    # shellcheck disable=SC2046  # one word each
    completes_in bash_offers $(subcommands)
}

@test "fish completes subcommands, options, values and files" {
    # shellcheck disable=SC2046
    completes_in fish_offers $(subcommands)
}

@test "zsh completes subcommands, options, values and files" {
    completes_in zsh_offers grep
}
