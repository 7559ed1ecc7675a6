# The program, its manual page and its shell completions.
include(GNUInstallDirs)

target_compile_definitions(covece_cli PRIVATE COVECE_VERSION="${PROJECT_VERSION}")

add_executable(covece src/cli/main.c)
target_link_libraries(covece PRIVATE covece_cli)
set_target_properties(covece PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS covece RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")

# The rest is written by programs that read the same tables as the parser.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

add_executable(generate_manual packaging/manual/generate.c)
target_link_libraries(generate_manual PRIVATE covece_cli)
add_custom_target(flags_page COMMAND generate_manual docs > "${PROJECT_SOURCE_DIR}/docs/flags.md"
                  VERBATIM)

find_program(SCDOC scdoc)
if(SCDOC)
  set(page_source "${PROJECT_SOURCE_DIR}/packaging/covece.6.scd")
  add_custom_command(
    OUTPUT covece.6
    COMMAND generate_manual man < "${page_source}" > covece.6.scd
    COMMAND "${SCDOC}" < covece.6.scd > covece.6
    DEPENDS "${page_source}" generate_manual
    COMMENT "Making the manual page"
    VERBATIM)
  add_custom_target(manual_page DEPENDS covece.6)
  add_dependencies(covece manual_page)
  install(FILES "${PROJECT_BINARY_DIR}/covece.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
else()
  set(no_page "scdoc was not found, so there is no manual page. Install it and configure again.")
  message(STATUS "${no_page}")
  install(CODE "message(WARNING \"${no_page}\")")
endif()

function(covece_completion shell file folder)
  set(path "${PROJECT_BINARY_DIR}/completions/${file}")
  add_custom_command(
    OUTPUT "${path}"
    COMMAND generate_completions ${shell} "${path}"
    DEPENDS generate_completions
    COMMENT "Making the completions for ${shell}"
    VERBATIM)
  add_custom_target(completions_${shell} DEPENDS "${path}")
  add_dependencies(covece completions_${shell})
  install(FILES "${path}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/completions")
add_executable(generate_completions packaging/completions/generate.c)
target_link_libraries(generate_completions PRIVATE covece_cli)
covece_completion(bash covece bash-completion/completions)
covece_completion(zsh _covece zsh/site-functions)
covece_completion(fish covece.fish fish/vendor_completions.d)
