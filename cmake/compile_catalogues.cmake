# Joins the folder in PO of each of LANGUAGES, and writes it to FOLDER in gettext's binary format.
# With SOURCES, it keeps only the messages of those C files.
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

if(SOURCES)
  run(COMMAND "${XGETTEXT}" --from-code=UTF-8 --keyword --keyword=N_ --keyword=tr:2 --keyword=SAY:2
              "--output=${FOLDER}/wanted.pot" ${SOURCES})
endif()
foreach(language ${LANGUAGES})
  set(joined "${FOLDER}/${language}.po")
  file(GLOB parts "${PO}/${language}/*.po")
  run(COMMAND "${MSGCAT}" --use-first --output-file "${joined}" ${parts})
  if(SOURCES)
    run(COMMAND "${MSGMERGE}" --quiet --no-fuzzy-matching --force-po --output-file "${joined}"
                "${joined}" "${FOLDER}/wanted.pot")
  endif()
endforeach()

# Serbian is written once, in Cyrillic.
run(COMMAND "${RECODE}" INPUT_FILE "${FOLDER}/sr.po" OUTPUT_FILE "${FOLDER}/sr-Latn.po")

foreach(language ${LANGUAGES} sr-Latn)
  run(COMMAND "${MSGFMT}" --no-hash --endianness=little --output-file "${FOLDER}/${language}.mo"
              "${FOLDER}/${language}.po")
endforeach()
