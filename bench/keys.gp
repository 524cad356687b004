# Draws the output of bench/keys, given as the argument, as SVG: a column for each server.
servers = system("cut -f1 '" . ARG1 . "' | uniq")
rows(server, writers) = sprintf("< awk '$1 == \"%s\" && $3 == %d' '%s'", server, writers, ARG1)
title(server) = server eq "sqlite" ? "SQLite" : server eq "mysql9" ? "MySQL (InnoDB)" : \
                server eq "mariadb" ? "MariaDB (InnoDB)" : "PostgreSQL " . server[11:]

set terminal svg size 320 * words(servers), 560 font "sans-serif,12" background "white" noenhanced
set multiplot layout 2, words(servers)
set style data histograms
set style histogram gap 1
set style fill solid noborder
set border 3
set grid ytics linecolor "#dddddd" dashtype solid
set xtics nomirror scale 0 rotate by 30 right
set ytics nomirror
set yrange [0:*]
set key samplen 1 at screen 0.995, screen 0.9

do for [column = 4:5] {
    set ylabel column == 4 ? "seconds to insert" : "index size, MiB"
    do for [server in servers] {
        set title column == 4 ? title(server) : ""
        if (column == 4 && server eq word(servers, words(servers))) { set key } else { unset key }
        plot rows(server, 1) using column:xtic(2) title "1 writer" linecolor "#0072b2", \
             rows(server, 4) using column title "4 writers" linecolor "#e69f00"
    }
}
