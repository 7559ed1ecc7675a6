#include "cli/cli.h"
#include "present/text/invocation.h"

int main(int argc, char **argv) {
    /* A program can be started without even its own name. */
    int skipped = 0;
    if (argc > 0) {
        invocation_set(argv[0]);
        skipped = 1;
    }
    return cli_run(argc - skipped, (const char *const *)argv + skipped);
}
