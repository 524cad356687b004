/* A server built against glibc before 2.26, as conda-forge's is, includes this header. glibc has
 * since merged it into locale.h. */
#include <locale.h>
