add_library(faults_support STATIC reply.c witness.c)
target_include_directories(faults_support PUBLIC ../../support)
target_link_libraries(faults_support PUBLIC load_players PkgConfig::JANSSON PkgConfig::CMOCKA)

foreach(name endings silence)
  add_executable(faults_${name} ${name}.c)
  target_link_libraries(faults_${name} PRIVATE faults_support)
  target_compile_definitions(faults_${name} PRIVATE COVECE_PROGRAM="$<TARGET_FILE:covece>")
  add_dependencies(faults_${name} covece)
endforeach()

covece_test(faults/silence COMMAND $<TARGET_FILE:faults_silence>)
# It starts a server a hundred times.
covece_test(faults/endings WIDE COMMAND $<TARGET_FILE:faults_endings>)
