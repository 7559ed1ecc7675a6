# Builds the page into the program, so that the server needs no files beside it: web/, with its
# scripts and styles bundled, the modules, and the service worker.
find_program(ESBUILD esbuild)
if(NOT ESBUILD)
  message(FATAL_ERROR "esbuild was not found. It bundles the page.")
endif()

set(web "${PROJECT_SOURCE_DIR}/web")
set(page "${PROJECT_BINARY_DIR}/generated/page")
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${web}/js/[a-z]*.js")
file(GLOB styles CONFIGURE_DEPENDS "${web}/css/[a-z]*.css")
file(GLOB other_files CONFIGURE_DEPENDS "${web}/[a-z]*.*[a-z]")
set(templates "${web}/index.html" "${PROJECT_SOURCE_DIR}/packaging/site/service-worker.js")
list(REMOVE_ITEM other_files ${templates})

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

set(bundle "${ESBUILD}" --bundle --minify --format=esm --charset=utf8 --target=chrome90,ios15
           --log-level=warning "--outdir=${page}")
# chunk.js is what main.js and later.js share.
set(bundles js/main.js js/chunk.js js/later.js js/worker.js css/main.css css/later.css)
list(TRANSFORM bundles PREPEND "${page}/")
add_custom_command(
  OUTPUT ${bundles}
  COMMAND ${bundle} js/main=js/main.js js/later=js/screens/later.js --splitting
          --chunk-names=js/chunk "--define:LANGUAGE_ROWS=[${rows}]"
          --define:MODULE_IS_BUILT=${has_module}
  COMMAND ${bundle} js/worker=js/backend/local/worker.js css/main=css/main.css
          css/later=css/later.css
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
covece_embed("${page}/templates.c" PAGE_TEMPLATES ${templates})
set(COVECE_PAGE_SOURCES "${page}/page.c" "${page}/templates.c" "${page}/messages.c")
