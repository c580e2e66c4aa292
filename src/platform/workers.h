// Shares jobs among the processor's cores.
#pragma once

#include <stdbool.h>

enum { MAX_WORKERS = 256 };

int workers_available(void);

// Calls `job` for each index below `count`, taking them in order, and returns when all are done. Once a job returns
// false, no more are taken. `worker` is below `workers`, and no two calls that overlap have the same one. If a thread
// cannot be started, the others do its share.
typedef bool worker_job(void *user, int worker, int index);
void workers_run(int workers, int count, worker_job *job, void *user);
