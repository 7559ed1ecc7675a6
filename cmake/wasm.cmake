# The game as WebAssembly, for games at one device. COVECE_MODULES is empty where the tools are missing.

set(wasm_folder "${PROJECT_BINARY_DIR}/wasm")
find_program(WASM_CLANG clang)
file(WRITE "${wasm_folder}/probe.c" "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n")
# Newer releases of wasi-libc have only the first name, and older ones only the second.
foreach(triple wasm32-wasip1 wasm32-wasi)
  # A newer clang would use features, such as reference types, that Chrome 90 and iOS 15 lack.
  set(wasm_target --target=${triple} -mcpu=mvp)
  if(DEFINED ENV{WASI_SYSROOT})
    list(APPEND wasm_target "--sysroot=$ENV{WASI_SYSROOT}")
  endif()
  execute_process(COMMAND "${WASM_CLANG}" ${wasm_target} probe.c -o probe.wasm
                  WORKING_DIRECTORY "${wasm_folder}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    break()
  endif()
endforeach()
set(COVECE_MODULES "")
if(NOT status EQUAL 0)
  file(REMOVE "${wasm_folder}/covece.wasm") # run.sh looks for it.
  message(STATUS "The WebAssembly tools were not found, so every game in the browser is a room.")
  return()
endif()

set(patterns base/embedded base/problem base/utf8 core/rules/* core/record/* core/table/*
             core/dice/dice core/dice/proof ai/neural/* ai/bots/* ai/advice/* ai/review/* present/text/text
             present/text/catalogue present/text/language present/json/* play/game/* play/match/*
             browser/wasm/*)
list(TRANSFORM patterns REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1.c")
file(GLOB wasm_sources CONFIGURE_DEPENDS ${patterns})
list(FILTER wasm_sources EXCLUDE REGEX "/neural/built_in[.]c$")
file(GLOB_RECURSE wasm_headers CONFIGURE_DEPENDS src/base/*.h src/core/*.h src/ai/*.h src/present/*.h
     src/play/*.h src/browser/wasm/*.h)

covece_catalogues("${wasm_folder}/catalogues.c" ${wasm_sources})

# wasm_object(LIST SOURCE NAME FLAG…) compiles SOURCE, and adds the object to LIST.
function(wasm_object list source name)
  set(object "${wasm_folder}/${name}.o")
  add_custom_command(
    OUTPUT "${object}"
    COMMAND ${CMAKE_C_COMPILER_LAUNCHER} "${WASM_CLANG}" ${wasm_target} -std=c17 -D_DEFAULT_SOURCE
            -DNDEBUG -ffp-contract=off "-I${PROJECT_SOURCE_DIR}/src" ${ARGN} -c "${source}"
            -o "${object}"
    DEPENDS "${source}" ${wasm_headers}
    COMMENT "Building ${name} as WebAssembly"
    VERBATIM)
  set(${list} ${${list}} "${object}" PARENT_SCOPE)
endfunction()

# object_name(VARIABLE SOURCE) joins the source's folder and name: rules_moves.
function(object_name variable source)
  string(REGEX REPLACE ".*/([a-z]+)/([^/]+)[.]c$" "\\1_\\2" name "${source}")
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

# Only what the expert's search runs is built for speed.
wasm_object(common "${wasm_folder}/catalogues.c" catalogues)
foreach(source ${wasm_sources})
  object_name(name "${source}")
  if(name STREQUAL neural_forward)
    wasm_object(simd "${source}" ${name}_simd -O2 -msimd128)
    wasm_object(plain "${source}" ${name} -O2)
  elseif(name MATCHES "^(neural_.*|rules_moves|rules_position)$")
    wasm_object(common "${source}" ${name} -O2)
  else()
    wasm_object(common "${source}" ${name} -Oz)
  endif()
endforeach()

# The first module is what the first roll waits for. It lacks the network, the analysis, the
# estimates and the translations: a call that reaches one of their functions is made again, of the
# whole module.
set(left_out "neural_(.*features|forward|lookahead|network|search)" "advice_(advice|reason)"
             "review_.*" "json_(hints|review|proof|replay)" text_catalogue
             "bots_(game_length|playout)" "game_(check|lengths)" rules_arrangement wasm_board_calls)
list(JOIN left_out "|" left_out)
foreach(source ${wasm_sources})
  object_name(name "${source}")
  if(NOT name MATCHES "^(${left_out})$")
    wasm_object(first "${source}" ${name}_first -Oz -flto)
  endif()
endforeach()

# The network's layers are a module of their own, the kernel, so that only they come twice: with
# SIMD, and for browsers without it. The kernel makes the memory, and keeps to its first page.
set(kernel_flags -nostartfiles -Wl,--no-entry -Wl,--export=forward_scores -Wl,--stack-first
                 -Wl,-z,stack-size=32768 -Wl,--initial-memory=2097152)
set(exports module_take_weights module_review_step module_review_free)
list(TRANSFORM exports PREPEND -Wl,--export=)
file(WRITE "${wasm_folder}/imports.txt" "forward_scores\n")

function(wasm_module name objects)
  set(module "${wasm_folder}/${name}.wasm")
  add_custom_command(
    OUTPUT "${module}"
    COMMAND "${WASM_CLANG}" ${wasm_target} -Wl,--strip-all -Wl,--compress-relocations ${objects}
            ${ARGN} -o "${module}"
    DEPENDS ${objects}
    COMMENT "Linking ${name}.wasm"
    VERBATIM)
  set(COVECE_MODULES ${COVECE_MODULES} "${module}" PARENT_SCOPE)
endfunction()

wasm_module(kernel-simd "${simd}" ${kernel_flags})
wasm_module(kernel-plain "${plain}" ${kernel_flags})
set(module_flags -mexec-model=reactor -Wl,-z,stack-size=1048576 -lc-printscan-no-floating-point
                 -Wl,--export=malloc -Wl,--export=free -Wl,--export=module_ask)
wasm_module(first "${first}" ${module_flags} -Oz -flto -Wl,--allow-undefined)
wasm_module(covece "${common}" ${module_flags} ${exports} -Wl,--import-memory
            -Wl,--global-base=65536
            "-Wl,--allow-undefined-file=${wasm_folder}/imports.txt")
add_custom_target(modules DEPENDS ${COVECE_MODULES})
