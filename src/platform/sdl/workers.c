#include "platform/workers.h"

#include <SDL.h>

typedef struct task {
    worker_job *job;
    void *user;
    int count;
    SDL_atomic_t next_index, next_worker;
} task;

int workers_available(void) {
    return SDL_min(SDL_GetCPUCount(), MAX_WORKERS);
}

static int work(void *shared) {
    task *t = shared;
    const int worker = SDL_AtomicAdd(&t->next_worker, 1);
    for (int index = SDL_AtomicAdd(&t->next_index, 1); index < t->count; index = SDL_AtomicAdd(&t->next_index, 1))
        if (!t->job(t->user, worker, index))
            SDL_AtomicSet(&t->next_index, t->count);
    return 0;
}

// The caller's thread is one of the workers. The others get as much stack as it usually has.
void workers_run(int workers, int count, worker_job *job, void *user) {
    enum { STACK_BYTES = 8 << 20 };
    task t = {.job = job, .user = user, .count = count};
    SDL_Thread *threads[MAX_WORKERS] = {0};
    const int others = SDL_min(workers, count) - 1;
    for (int i = 0; i < others; i++)
        threads[i] = SDL_CreateThreadWithStackSize(work, "worker", STACK_BYTES, &t);
    work(&t);
    for (int i = 0; i < others; i++)
        SDL_WaitThread(threads[i], NULL);
}
