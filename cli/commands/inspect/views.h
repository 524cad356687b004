/* The three ways in which `inspect` shows an id. */
#ifndef CLI_INSPECT_VIEWS_H
#define CLI_INSPECT_VIEWS_H

#include "commands/inspect/inspection.h"
#include "ids/id_reader.h"

/* Draws the id's fields with their names, and says what they mean. */
void print_picture(const inspection *found);

void print_table_header(void);
void print_table_row(const inspection *found);

void print_json_line(const inspection *found, const id_origin *origin);

#endif
