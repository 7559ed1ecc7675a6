find_program(DPKG dpkg)
set(folders "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
covece_test(package/source WIDE COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/source.sh" ${folders})
covece_test(package/deb WIDE NEEDS DPKG COVECE_MODULES
            COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/deb.sh" ${folders})
covece_test(package/online WIDE NEEDS DPKG COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/online.sh")
covece_test(package/shells WIDE
            COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/shells.sh" $<TARGET_FILE:covece>)
