covece_shell_tests(setup run.sh checks.sh stages.sh skips.sh)
