#include "base/cpu.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool cpu_runs(burin_cpu kernels) {
    switch (kernels) {
    case BURIN_CPU_SCALAR:
#if defined(__x86_64__)
    case BURIN_CPU_SSE2:
#elif defined(__aarch64__)
    case BURIN_CPU_NEON:
#elif defined(__wasm_simd128__)
    case BURIN_CPU_SIMD128:
#endif
        return true;
#if defined(__x86_64__)
    case BURIN_CPU_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#endif
    default:
        return false;
    }
}

burin_cpu cpu_best(void) {
    const burin_cpu by_speed[] = {BURIN_CPU_AVX2, BURIN_CPU_SSE2, BURIN_CPU_NEON,
                                  BURIN_CPU_SIMD128};
    for (size_t i = 0; i < sizeof by_speed / sizeof *by_speed; i++)
        if (cpu_runs(by_speed[i]))
            return by_speed[i];
    return BURIN_CPU_SCALAR;
}

int cpu_quota_cores(const char *quota_and_period) {
    char *rest;
    long long quota = strtoll(quota_and_period, &rest, 10), period = strtoll(rest, NULL, 10);
    if (quota <= 0 || period <= 0 || quota / period >= INT_MAX)
        return 0;
    return (int)(quota / period + (quota % period != 0));
}

#ifdef __linux__
enum { TEXT_CAPACITY = 1024 };

static void append_file(char text[TEXT_CAPACITY], const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    size_t used = strlen(text);
    ssize_t got = read(file, text + used, TEXT_CAPACITY - 1 - used);
    text[used + (got > 0 ? (size_t)got : 0)] = '\0';
    close(file);
}

static int within_quota(int cores, const char *quota_and_period) {
    int allowed = cpu_quota_cores(quota_and_period);
    return allowed > 0 && allowed < cores ? allowed : cores;
}

static int within_cgroup_v1(int cores) {
    char quota[TEXT_CAPACITY] = "";
    append_file(quota, "/sys/fs/cgroup/cpu/cpu.cfs_quota_us");
    append_file(quota, "/sys/fs/cgroup/cpu/cpu.cfs_period_us");
    return within_quota(cores, quota);
}

/* Every group from ours up to the root can set a quota. */
static int within_cgroup_v2(int cores) {
    char groups[TEXT_CAPACITY] = "";
    append_file(groups, "/proc/self/cgroup");
    char *group = strstr(groups, "0::/");
    if (!group)
        return cores;
    group += strlen("0::");
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        char path[2 * TEXT_CAPACITY], quota[TEXT_CAPACITY] = "";
        *end = '\0';
        (void)snprintf(path, sizeof path, "/sys/fs/cgroup%s/cpu.max", group);
        append_file(quota, path);
        cores = within_quota(cores, quota);
    }
    return cores;
}
#endif

int cpu_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return within_cgroup_v1(within_cgroup_v2(CPU_COUNT(&allowed)));
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

void cpu_send_elsewhere(pthread_t thread) {
#if defined(__linux__) && !defined(__ANDROID__)
    cpu_set_t allowed;
    int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR((size_t)here, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        (void)pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#else
    (void)thread;
#endif
}
