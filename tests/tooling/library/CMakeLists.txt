# A program that uses a sanitized library has to be sanitized too.
if(COVECE_SANITIZE)
  set(sanitize -fsanitize=address,undefined)
endif()
covece_test(library/install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install.sh"
                                    "${PROJECT_BINARY_DIR}" "${CMAKE_C_COMPILER}" ${sanitize})
