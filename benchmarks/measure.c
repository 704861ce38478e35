/* measure REPORT COMMAND...
 * Runs the command, and appends its wall-clock seconds and peak KiB to the file REPORT. time(1)
 * rounds to 10 ms and a shell's fork takes 1 ms, both too coarse for a small puzzle. If
 * MEASURE_SECONDS is set, it ends the command after that long. If MEASURE_CPU is, it takes
 * processor time instead, which means more on a busy machine. */
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { CUT_SHORT = 124, CANNOT_MEASURE = 125 };

static double now(void) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec * 1e-9;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static pid_t child;

static void end_child(int number) {
    (void)number;
    if (child > 0)
        kill(child, SIGKILL);
}

int main(int argc, char **argv) {
    const char *limit = getenv("MEASURE_SECONDS");
    const unsigned most = limit ? (unsigned)strtoul(limit, NULL, 10) : 0;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = end_child, .sa_flags = SA_RESTART}, NULL);
    if (most && getenv("MEASURE_CPU"))
        setrlimit(RLIMIT_CPU, &(struct rlimit){most, most});
    else
        alarm(most);
    int status;
    const double start = now();
    if (argc < 3 || posix_spawnp(&child, argv[2], NULL, NULL, argv + 2, environ) != 0 ||
        waitpid(child, &status, 0) < 0)
        return CANNOT_MEASURE;
    double seconds = now() - start;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    if (getenv("MEASURE_CPU"))
        seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    FILE *report = fopen(argv[1], "a");
    if (!report)
        return CANNOT_MEASURE;
    fprintf(report, "%.6f %ld\n", seconds, usage.ru_maxrss);
    if (fclose(report) != 0)
        return CANNOT_MEASURE;
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    return most && WTERMSIG(status) == SIGKILL ? CUT_SHORT : CANNOT_MEASURE;
}
