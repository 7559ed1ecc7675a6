# libcovece: src/core/library and src/core/rules as one shared library, with its header and covece.pc.
include(GNUInstallDirs)

target_include_directories(covece_library PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(covece_library PRIVATE COVECE_VERSION="${PROJECT_VERSION}")

add_library(covece_shared SHARED $<TARGET_OBJECTS:covece_library>)
target_link_libraries(covece_shared PRIVATE covece_rules)
# The interface only ever grows, so the soname does not follow the project's version.
set_target_properties(covece_shared PROPERTIES OUTPUT_NAME covece SOVERSION 1 LINKER_LANGUAGE C)
# Only what the header marks with COVECE_API is exported.
set_target_properties(covece_library covece_rules covece_base PROPERTIES C_VISIBILITY_PRESET hidden)

# covece.pc finds the rest from its own place, so `cmake --install --prefix` needs no new one.
file(RELATIVE_PATH pc_to_includes "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(src/core/library/covece.pc.in covece.pc @ONLY)

install(TARGETS covece_shared LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT library)
install(DIRECTORY include/covece DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT library)
install(FILES "${PROJECT_BINARY_DIR}/covece.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
        COMPONENT library)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT library)
