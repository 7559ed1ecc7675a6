# What is installed beside the program and the library, and the two packages that CPack makes.
include(GNUInstallDirs)

# Laid out as in the source, so that the links between the pages hold.
install(FILES README.md README.sr.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY packaging/nginx packaging/systemd DESTINATION "${CMAKE_INSTALL_DOCDIR}/packaging")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # systemd looks in lib, even where libraries go elsewhere. Nothing enables the unit.
  install(FILES packaging/systemd/covece.service DESTINATION lib/systemd/system)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
# Debian insists on an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The covece authors <covece@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DESCRIPTION
    "A race game of the Ludo kind for two to six people or bots: in a terminal,
in a browser, or together from a link. In Serbian, German or English.

The package has the game, its server, and the C library libcovece.")
set(CPACK_STRIP_FILES ON)
# Whatever the umask of whoever makes the package.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/before_packing.cmake")
set(CPACK_COVECE_MODULES "${COVECE_MODULES}")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not games, whose programs belong in /usr/games, off the path of root and of systemd.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm triggers)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${PROJECT_SOURCE_DIR}/packaging/debian/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see the libraries that src/loader opens: libcurl, libcrypto and libpq.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 (>= 7.68), libssl3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy, libpq5, xdg-utils")

# The archive takes these and nothing else, so that no build, saved game or database gets in.
set(source_entries
    "[.](ci|clang-format|clang-tidy|dockerignore|github|gitignore|npmrc|prettierrc[.]json)"
    "CMakeLists[.]txt" Containerfile "compose[.]yaml" LICENSE
    "README.*[.]md" "eslint[.]config[.]js" "(package|package-lock|tsconfig)[.]json"
    "(run|test)[.]sh" bench cmake data docs examples include packaging po scripts src tests web)
list(JOIN source_entries "|" CPACK_COVECE_SOURCE_ENTRIES)
set(CPACK_COVECE_SOURCE_DIR "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}")
set(CPACK_SOURCE_IGNORE_FILES "~$" "[.]swp$")

include(CPack)
