// Threads would need headers that a plain host does not send, so a page has one worker.
#include "platform/workers.h"

int workers_available(void) {
    return 1;
}

void workers_run(int workers, int count, worker_job *job, void *user) {
    (void)workers;
    for (int index = 0; index < count; index++)
        if (!job(user, 0, index))
            return;
}
