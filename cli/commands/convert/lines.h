/* Converts ids that come one to a line or an operand. */
#ifndef CLI_CONVERT_LINES_H
#define CLI_CONVERT_LINES_H

/* Writes one line for each that is read, so that the result can be pasted beside its source. It is
 * empty where there was no id, or the id could not be converted. */
void convert_lines(int count, char **operands);

#endif
