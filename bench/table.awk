# Turns the benchmarks' tab-separated lines into a table with ratios and verdicts.
BEGIN {
    FS = "\t"
    layout = "%-40s %12s  %-22s %12s %8s  %s\n"
}
$1 != section {
    section = $1
    printf "\n" layout, toupper(section), "uuidkit", "peer", "", "ratio", "target"
}
{
    again = $1 FS $2 == previous
    previous = $1 FS $2
    ratio = $6 != "" && $3 > 0 ? $6 / $3 : ""
    verdict = $7 == "" ? "" : $7 "x " (ratio >= $7 || $3 <= 0 ? "met" : "MISSED")
    printf layout, again ? "" : $2, again ? "" : $3 " " $4, $5, $6 == "" ? "" : $6 " " $4,
        ratio == "" ? "" : sprintf(ratio < 10 ? "%.2fx" : "%.0fx", ratio), verdict
}
