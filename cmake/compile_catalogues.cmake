# Joins the Cyrillic catalogues PARTS, derives the Latin one, and writes both to FOLDER in gettext's
# binary format. With SOURCES, it keeps only the messages of those C files.
file(MAKE_DIRECTORY "${FOLDER}")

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

run(COMMAND "${MSGCAT}" --use-first --output-file "${FOLDER}/cyrillic.po" ${PARTS})
if(SOURCES)
  run(COMMAND "${XGETTEXT}" --from-code=UTF-8 --keyword --keyword=N_ --keyword=tr:2 --keyword=SAY:2
              "--output=${FOLDER}/wanted.pot" ${SOURCES})
  run(COMMAND "${MSGMERGE}" --quiet --no-fuzzy-matching --output-file "${FOLDER}/cyrillic.po"
              "${FOLDER}/cyrillic.po" "${FOLDER}/wanted.pot")
endif()
run(COMMAND "${RECODE}" INPUT_FILE "${FOLDER}/cyrillic.po" OUTPUT_FILE "${FOLDER}/latin.po")

foreach(script cyrillic latin)
  run(COMMAND "${MSGFMT}" --no-hash --endianness=little --output-file "${FOLDER}/${script}.mo"
              "${FOLDER}/${script}.po")
endforeach()
