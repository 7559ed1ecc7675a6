# Builds what only the static site has into the program: packaging/site and the modules. Run as a
# script, this writes the C behind src/browser/assets/site_assets.h.
if(CMAKE_SCRIPT_MODE_FILE)
  set(source "#include \"browser/assets/site_assets.h\"\n")
  set(table "")
  foreach(file ${FILES})
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "FILE_${name}" array)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND source "static const unsigned char ${array}[] = {${bytes}};\n")
    string(APPEND table "{\"${name}\", ${array}, sizeof ${array}},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "${source}const SiteFile SITE_ASSETS[] = {\n${table}};
const size_t SITE_ASSET_COUNT = sizeof SITE_ASSETS / sizeof SITE_ASSETS[0];
")
  return()
endif()

file(GLOB site_assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/site/[a-z]*")
list(APPEND site_assets ${COVECE_MODULES})
set(COVECE_SITE_SOURCE "${PROJECT_BINARY_DIR}/generated/site.c")
add_custom_command(
  OUTPUT "${COVECE_SITE_SOURCE}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${site_assets}" "-DOUTPUT=${COVECE_SITE_SOURCE}"
          -P "${CMAKE_CURRENT_LIST_FILE}"
  DEPENDS ${site_assets} "${CMAKE_CURRENT_LIST_FILE}"
  COMMENT "Embedding the site's own files"
  VERBATIM)
