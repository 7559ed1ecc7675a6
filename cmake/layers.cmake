# Every folder of src/ as a static library, from the bottom up. A folder may include only from what
# its USES reach, and can name only folders above it here. `./test.sh includes` checks the code.

# covece_layer(FOLDER [USES name…] [LINKS library…] [GENERATED source…])
# Builds src/FOLDER as covece_NAME, where NAME is the last part of FOLDER.
function(covece_layer folder)
  cmake_parse_arguments(LAYER "" "" "USES;LINKS;GENERATED" ${ARGN})
  get_filename_component(name "${folder}" NAME)
  list(TRANSFORM LAYER_USES PREPEND covece_)
  foreach(used ${LAYER_USES})
    if(NOT TARGET ${used})
      message(FATAL_ERROR "src/${folder} cannot use ${used}, which is not above it.")
    endif()
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.c")
  list(FILTER sources EXCLUDE REGEX "/cli/main[.]c$")
  add_library(covece_${name} STATIC ${sources} ${LAYER_GENERATED})
  target_include_directories(covece_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(covece_${name} PUBLIC ${LAYER_USES} ${LAYER_LINKS})
endfunction()

covece_layer(base LINKS ${CMAKE_DL_LIBS} curl_headers)

covece_layer(core/rules USES base)
covece_layer(core/record USES rules)
covece_layer(core/table USES record)
covece_layer(core/dice USES record LINKS PkgConfig::SODIUM)
covece_layer(core/library USES rules)

covece_layer(ai/neural USES rules GENERATED ${COVECE_WEIGHTS_SOURCE})
covece_layer(ai/bots USES neural)
covece_layer(ai/advice USES neural)
covece_layer(ai/review USES table advice)
covece_layer(ai/train USES bots LINKS Threads::Threads m)
covece_layer(ai/simulate USES bots record LINKS Threads::Threads m)
covece_layer(ai/tablebase USES neural LINKS Threads::Threads m)

covece_layer(present/text USES review LINKS PkgConfig::UTF8PROC
             GENERATED ${COVECE_CATALOGUE_SOURCE})
covece_layer(present/json USES review dice)

covece_layer(play/game USES json bots dice)
covece_layer(play/match USES game)
covece_layer(play/room USES game LINKS PkgConfig::JANSSON)

covece_layer(storage/saves USES match)
covece_layer(storage/history USES saves review)
covece_layer(storage/database USES base LINKS PkgConfig::SQLITE pq_headers Threads::Threads)

covece_layer(browser/assets USES text json dice LINKS PkgConfig::ZLIB PkgConfig::QRENCODE
             GENERATED ${COVECE_PAGE_SOURCES})
covece_layer(browser/wasm USES match text)

covece_layer(server USES room database assets LINKS PkgConfig::LIBEVENT http_reader crypto_headers)
covece_layer(terminal USES history match room text
             LINKS PkgConfig::NCURSESW PkgConfig::JANSSON)
covece_layer(cli USES tablebase simulate train terminal server)

# Natively this layer is only for the tests and the linter.
set_target_properties(covece_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
if(COVECE_MODULES)
  add_dependencies(covece_assets modules)
endif()

if(PQ_FOUND)
  set(left_out src/storage/database/without_postgres.c)
else()
  file(GLOB left_out CONFIGURE_DEPENDS src/storage/database/postgres/*.c)
endif()
set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)

# These are too slow for the tests unless they are optimised.
target_compile_options(covece_neural PRIVATE -O2)
target_compile_options(covece_tablebase PRIVATE -O2)
target_compile_options(covece_simulate PRIVATE -O2)
# Not -O3, at which GCC jams the learner's loops together and runs at less than half the speed.
target_compile_options(covece_train PRIVATE -O2 -ftree-vectorize -funroll-loops -fno-math-errno)

# Checking the scope of every inlined variable makes these take several times as long to compile.
if(COVECE_SANITIZE)
  file(GLOB kernels src/ai/simulate/lanes/portable.c src/ai/simulate/lanes/avx*.c)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
                                                    -fno-sanitize-address-use-after-scope)
endif()
