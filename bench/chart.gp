# Usage: gnuplot -c chart.gp RESULTS.tsv CHART.svg
# Draws each row that has a target against another program: our speed as a multiple of the peer's.
rows = "< awk -F '\t' '$7 && $3 > 0 && $1 !~ /avx2|portable/ && $2 !~ /every/ && $5 !~ /^(our|one|wc) / " \
     . "{ print $1 \": \" $2 \" / \" $5 \"\t\" $6 / $3 }' " . ARG1
set datafile separator tab
stats rows using 2 nooutput

set terminal svg size 860, 70 + 20 * STATS_records font "sans-serif,12" background "white" noenhanced
set output ARG2
set logscale x
set xrange [0.3:STATS_max * 2]
set yrange [STATS_records - 0.4:-0.6]
set xtics ("0.5x" 0.5, "1x" 1, "2x" 2, "5x" 5, "10x" 10, "20x" 20, "50x" 50, "100x" 100) nomirror
set ytics scale 0
set grid xtics linecolor "#cccccc"
set border 1
set key above right
set style fill solid noborder

plot rows using 2:0:(1):2:($0 - 0.35):($0 + 0.35):ytic(1) with boxxyerror linecolor "#2b6cb0" \
         title "uuidkit's speed, as a multiple of the peer's", \
     rows using ($2 > 1 ? $2 : 1):0:(sprintf("%.3gx", $2)) \
         with labels left offset 0.6, 0 notitle
