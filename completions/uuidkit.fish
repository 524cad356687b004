# Completion for fish. The command itself supplies the candidates, from its option tables.

function __uuidkit_complete
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l candidates (command uuidkit --complete $words[2..] "$word" 2>/dev/null)
    if test "$candidates" = :files
        __fish_complete_path "$word"
    else
        string join \n -- $candidates
    end
end

complete --command uuidkit --no-files --arguments '(__uuidkit_complete)'
