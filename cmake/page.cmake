# Builds the page into the program, so that the server needs no files beside it: web/, with its
# scripts and styles bundled, and what only the static site has.
find_program(ESBUILD esbuild)
if(NOT ESBUILD)
  message(FATAL_ERROR "esbuild was not found. It bundles the page.")
endif()

set(web "${PROJECT_SOURCE_DIR}/web")
set(page "${PROJECT_BINARY_DIR}/generated/page")
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${web}/js/[a-z]*.js")
file(GLOB styles CONFIGURE_DEPENDS "${web}/css/[a-z]*.css")
file(GLOB other_files CONFIGURE_DEPENDS "${web}/[a-z]*.*[a-z]")
file(GLOB site_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packaging/site/[a-z]*[a-z]")

# The first line of each language's row, as JSON.
set(languages "${PROJECT_SOURCE_DIR}/src/base/languages.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${languages}")
file(READ "${languages}" rows)
string(REGEX MATCHALL "ROW[(][A-Z_]+(, \"[^\"]*\")+" rows "${rows}")
list(TRANSFORM rows REPLACE "ROW[(][A-Z_]+, (.*)" "[\\1]")
list(JOIN rows "," rows)

if(COVECE_MODULES)
  set(has_module true)
else()
  set(has_module false)
endif()

set(bundles "${page}/js/main.js" "${page}/js/worker.js" "${page}/css/main.css")
add_custom_command(
  OUTPUT ${bundles}
  COMMAND "${ESBUILD}" js/main=js/main.js js/worker=js/backend/local/worker.js css/main=css/main.css
          --bundle --minify --format=esm --charset=utf8 --target=chrome90,ios15
          --log-level=warning "--define:LANGUAGE_ROWS=[${rows}]" --define:MODULE_IS_BUILT=${has_module}
          "--outdir=${page}"
  WORKING_DIRECTORY "${web}"
  DEPENDS ${scripts} ${styles}
  COMMENT "Bundling the page"
  VERBATIM)

set(script "${PROJECT_SOURCE_DIR}/cmake/page_messages.cmake")
add_custom_command(
  OUTPUT "${page}/messages.c"
  COMMAND "${CMAKE_COMMAND}" "-DSCRIPTS=${scripts}" "-DOUTPUT=${page}/messages.c"
          "-DXGETTEXT=${GETTEXT_xgettext}" -P "${script}"
  DEPENDS ${scripts} "${script}"
  COMMENT "Listing the page's messages"
  VERBATIM)

covece_embed("${page}/page.c" PAGE_FILES ${bundles} ${other_files} ${COVECE_MODULES})
covece_embed("${page}/site.c" SITE_FILES ${site_files})
set(COVECE_PAGE_SOURCES "${page}/page.c" "${page}/site.c" "${page}/messages.c")
