/* Makes v4 ids with one library before and after its machine is cloned. */
#include "../vm/guest.h"
#include "subject.h"

int main(void)
{
    uint8_t id[16];
    if (subject_start)
        subject_start();
    let_the_kernel_age();
    if (!subject_v4(id))
        return 1;
    rest_and_be_cloned();
    for (int i = 0; i < 100; i++) {
        if (!subject_v4(id))
            return 1;
        report("v4", id, sizeof id);
    }
    finish_reporting();
}
