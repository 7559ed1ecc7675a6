# Each test_NAME.sh runs the built program as a user would.
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
covece_shell_tests(cli ${scripts})

# The target flags_page rewrites the page.
covece_test(cli/flags_page_is_current IN "${PROJECT_SOURCE_DIR}"
            COMMAND sh -c "\"$0\" docs | diff docs/flags.md -" $<TARGET_FILE:generate_manual>)
