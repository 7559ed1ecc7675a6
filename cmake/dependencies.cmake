# Homebrew keeps these two off the usual paths, both for building and for src/base/loader.
if(APPLE)
  execute_process(COMMAND brew --prefix OUTPUT_VARIABLE homebrew OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(homebrew)
  list(APPEND CMAKE_PREFIX_PATH "${homebrew}/opt/libpq" "${homebrew}/opt/ncurses")
  set_property(SOURCE src/base/loader.c PROPERTY COMPILE_DEFINITIONS "HOMEBREW_PREFIX=\"${homebrew}\"")
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET ncursesw>=6.1)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(LIBEVENT REQUIRED IMPORTED_TARGET libevent>=2.1 libevent_pthreads)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)

# Debian 12 has only http-parser, with no file for pkg-config. Homebrew has given that up for llhttp.
add_library(http_reader INTERFACE)
pkg_check_modules(LLHTTP QUIET IMPORTED_TARGET libllhttp>=9)
if(LLHTTP_FOUND)
  target_link_libraries(http_reader INTERFACE PkgConfig::LLHTTP)
  target_compile_definitions(http_reader INTERFACE COVECE_LLHTTP)
else()
  find_library(HTTP_PARSER_LIBRARY http_parser REQUIRED)
  target_link_libraries(http_reader INTERFACE "${HTTP_PARSER_LIBRARY}")
endif()

# Only the headers: src/loader opens the library when a command needs it.
pkg_check_modules(CURL REQUIRED libcurl>=7.68)
add_library(curl_headers INTERFACE)
target_include_directories(curl_headers SYSTEM INTERFACE ${CURL_INCLUDE_DIRS})

pkg_check_modules(CRYPTO REQUIRED libcrypto>=3)
add_library(crypto_headers INTERFACE)
target_include_directories(crypto_headers SYSTEM INTERFACE ${CRYPTO_INCLUDE_DIRS})

# The same, and optional. Version 14 brought pipelines.
pkg_check_modules(PQ libpq>=14)
add_library(pq_headers INTERFACE)
target_include_directories(pq_headers SYSTEM INTERFACE ${PQ_INCLUDE_DIRS})

# ncurses asks for an older _XOPEN_SOURCE than this project sets.
get_target_property(ncurses_options PkgConfig::NCURSESW INTERFACE_COMPILE_OPTIONS)
if(ncurses_options)
  list(FILTER ncurses_options EXCLUDE REGEX "_SOURCE")
  set_property(TARGET PkgConfig::NCURSESW PROPERTY INTERFACE_COMPILE_OPTIONS ${ncurses_options})
endif()
