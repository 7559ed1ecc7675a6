# Each test_NAME.sh runs the built program as a user would.
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
covece_shell_tests(cli ${scripts})
