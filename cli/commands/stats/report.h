/* The two ways in which `stats` prints an audit. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "commands/stats/audit.h"

void print_text_report(const audit *found);
void print_json_report(const audit *found, bool with_duplicates);

#endif
