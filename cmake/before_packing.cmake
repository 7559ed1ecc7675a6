# CPack runs this each time, just before it makes a package.
if(CPACK_GENERATOR STREQUAL DEB AND NOT CPACK_COVECE_MODULES)
  message(FATAL_ERROR "This build has no WebAssembly, so its package could not write the site. "
                      "scripts/make_packages.sh installs the tools.")
endif()

if(CPACK_GENERATOR STREQUAL DEB)
  set(CPACK_PRE_BUILD_SCRIPTS "${CPACK_COVECE_SOURCE_DIR}/cmake/debian.cmake")
endif()

# CPack can only be told what to leave out of the source archive, by patterns over whole paths.
if(CPACK_INSTALLED_DIRECTORIES)
  file(GLOB strays RELATIVE "${CPACK_COVECE_SOURCE_DIR}" "${CPACK_COVECE_SOURCE_DIR}/*")
  list(FILTER strays EXCLUDE REGEX "^(${CPACK_COVECE_SOURCE_ENTRIES})$")
  foreach(stray ${strays})
    string(REGEX REPLACE "[][\\^$.*+?|()]" "\\\\\\0" path "${CPACK_COVECE_SOURCE_DIR}/${stray}")
    list(APPEND CPACK_IGNORE_FILES "^${path}(/|$)")
  endforeach()
endif()
