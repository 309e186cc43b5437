#include "arguments/parse.h"
#include "batch/batch.h"
#include "commands/draw.h"
#include "commands/help.h"
#include "commands/info.h"
#include "commands/styles.h"
#include "job/options/advice.h"
#include "job/options/scan.h"
#include "process/heap.h"
#include "process/process.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static outcome parse_and_run(command of, int count, char **words, process_work *work) {
    request asked;
    outcome result = request_parse(of, count, words, &asked);
    if (result == DONE)
        result = asked.help      ? help_print_command(of)
                 : asked.version ? help_print_version()
                                 : process_run(&asked, work);
    burin_job_destroy(asked.job);
    return result;
}

/* The viewer is a program of its own, so that this one needs no display library. It is installed
 * beside this one. */
static outcome run_viewer(char **words) {
    static const char suffix[] = "-view";
    char path[PATH_MAX] = "";
    words[0] = "burin-view";
    ssize_t length = readlink("/proc/self/exe", path, sizeof path - sizeof suffix);
    if (length > 0) {
        memcpy(path + length, suffix, sizeof suffix);
        execv(path, words);
    }
    execvp(words[0], words);
    return COMPLAIN(FAILED, "cannot start burin-view: %s; install it, or build burin with SDL2",
                    strerror(errno));
}

static outcome refuse_command(const char *word) {
    const char *nearest = nearest_name(word, command_names);
    if (nearest)
        return COMPLAIN(MISUSED, "unknown command '%s'; did you mean %s?", word, nearest);
    return COMPLAIN(MISUSED, "unknown command '%s'; try burin draw MODEL -o FILE, or burin --help",
                    word);
}

static outcome run(int count, char **words) {
    if (count < 1)
        return COMPLAIN(MISUSED, "no command; try burin draw MODEL -o FILE, or burin --help");
    if (is_help_flag(words[0]))
        return help_print_examples();
    if (strcmp(words[0], "--version") == 0)
        return help_print_version();
    switch (find_name(command_names, words[0])) {
    case COMMAND_DRAW:
        return parse_and_run(COMMAND_DRAW, count, words, draw_run);
    case COMMAND_BATCH:
        return parse_and_run(COMMAND_BATCH, count, words, batch_run);
    case COMMAND_INFO:
        return parse_and_run(COMMAND_INFO, count, words, info_run);
    case COMMAND_VIEW:
        return run_viewer(words);
    case COMMAND_STYLES:
        return count == 2 && is_help_flag(words[1]) ? help_print_command(COMMAND_STYLES)
                                                    : styles_print(count, words);
    case COMMAND_HELP:
        return help_run(count, words);
    default:
        return refuse_command(words[0]);
    }
}

int main(int argc, char **argv) {
    heap_prepare();
    return (int)run(argc - 1, argv + 1);
}
