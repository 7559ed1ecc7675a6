# Compiles each folder of po/ into the program, so that no locale has to be installed to get a language.
foreach(tool msgcat msgfmt msgmerge recode-sr-latin xgettext)
  string(MAKE_C_IDENTIFIER "GETTEXT_${tool}" variable)
  find_program(${variable} ${tool})
  if(NOT ${variable})
    message(FATAL_ERROR "${tool} was not found. It is part of gettext.")
  endif()
endforeach()

# covece_catalogues(SOURCE [C_FILE…]) makes the C file SOURCE, with all the messages or only those
# of the given files.
function(covece_catalogues source)
  set(script "${PROJECT_SOURCE_DIR}/cmake/compile_catalogues.cmake")
  file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*/*.po")
  get_filename_component(folder "${source}" DIRECTORY)
  list(TRANSFORM parts REPLACE ".*/([^/]+)/[^/]+$" "\\1" OUTPUT_VARIABLE languages)
  list(REMOVE_DUPLICATES languages)
  set(catalogues ${languages} sr-Latn)
  list(TRANSFORM catalogues REPLACE "(.+)" "${folder}/\\1.mo")
  add_custom_command(
    OUTPUT ${catalogues}
    COMMAND "${CMAKE_COMMAND}" "-DPO=${PROJECT_SOURCE_DIR}/po" "-DLANGUAGES=${languages}"
            "-DSOURCES=${ARGN}" "-DFOLDER=${folder}"
            "-DMSGCAT=${GETTEXT_msgcat}" "-DMSGFMT=${GETTEXT_msgfmt}"
            "-DMSGMERGE=${GETTEXT_msgmerge}" "-DRECODE=${GETTEXT_recode_sr_latin}"
            "-DXGETTEXT=${GETTEXT_xgettext}" -P "${script}"
    DEPENDS ${parts} ${ARGN} "${script}"
    COMMENT "Compiling the catalogues"
    VERBATIM)
  covece_embed("${source}" CATALOGUES ${catalogues})
endfunction()

set(COVECE_CATALOGUE_SOURCE "${PROJECT_BINARY_DIR}/generated/catalogues.c")
covece_catalogues("${COVECE_CATALOGUE_SOURCE}")
