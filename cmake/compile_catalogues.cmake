# Joins the Cyrillic catalogues in PARTS, derives the Latin one, and writes both to OUTPUT as C
# arrays in gettext's binary format. With SOURCES, it keeps only the messages of those C files.
get_filename_component(folder "${OUTPUT}" DIRECTORY)
file(MAKE_DIRECTORY "${folder}")
file(GLOB parts "${PARTS}/*.po")

# recode-sr-latin reads in the locale's encoding.
if(CMAKE_HOST_APPLE)
  set(ENV{LC_ALL} en_US.UTF-8)
else()
  set(ENV{LC_ALL} C.UTF-8)
endif()

function(run)
  execute_process(${ARGN} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The catalogues did not compile.")
  endif()
endfunction()

run(COMMAND "${MSGCAT}" --use-first --output-file "${folder}/cyrillic.po" ${parts})
if(SOURCES)
  run(COMMAND "${XGETTEXT}" --from-code=UTF-8 --keyword --keyword=N_ --keyword=tr:2 --keyword=SAY:2
              "--output=${folder}/wanted.pot" ${SOURCES})
  run(COMMAND "${MSGMERGE}" --quiet --no-fuzzy-matching --output-file "${folder}/cyrillic.po"
              "${folder}/cyrillic.po" "${folder}/wanted.pot")
endif()
run(COMMAND "${RECODE}" INPUT_FILE "${folder}/cyrillic.po" OUTPUT_FILE "${folder}/latin.po")

set(source "#include \"present/text/catalogue.h\"\n")
foreach(script cyrillic latin)
  run(COMMAND "${MSGFMT}" --no-hash --endianness=little --output-file "${folder}/${script}.mo"
              "${folder}/${script}.po")
  file(READ "${folder}/${script}.mo" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(TOUPPER "${script}" name)
  string(APPEND source "const unsigned char CATALOGUE_${name}[] = {${bytes}};\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
