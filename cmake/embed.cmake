# covece_embed(SOURCE TABLE FILE…) makes the C file SOURCE, which holds the files as the
# EmbeddedFiles TABLE of src/base/embedded.h. A file's path in the table is its name, or, if it was
# generated in SOURCE's folder or below, its path from there.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(covece_embed source table)
    set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
    add_custom_command(
      OUTPUT "${source}"
      COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${source}" "-DTABLE=${table}" "-DFILES=${ARGN}"
              -P "${script}"
      DEPENDS ${ARGN} "${script}"
      COMMENT "Embedding ${table}"
      VERBATIM)
  endfunction()
  return()
endif()

get_filename_component(folder "${SOURCE}" DIRECTORY)
foreach(file ${FILES})
  file(RELATIVE_PATH path "${folder}" "${file}")
  if(path MATCHES "^[.][.]/")
    get_filename_component(path "${file}" NAME)
  endif()
  string(MAKE_C_IDENTIFIER "FILE_${path}" array)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const _Alignas(64) unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND rows "{\"${path}\", ${array}, sizeof ${array} - 1},\n")
endforeach()

file(WRITE "${SOURCE}" "#include \"base/embedded.h\"
${arrays}static const EmbeddedFile FILES[] = {\n${rows}};
const EmbeddedFiles ${TABLE} = {FILES, sizeof FILES / sizeof FILES[0]};
")
