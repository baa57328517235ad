# kibun_node_modules installs the npm packages, and kibun_page bundles the studio's page into KIBUN_PAGE_FILES.
find_program(NODE NAMES node nodejs REQUIRED)

set(installed "${PROJECT_BINARY_DIR}/npm.stamp")
add_custom_command(OUTPUT "${installed}" COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_SOURCE_DIR}/cmake/npm.cmake"
                   COMMAND "${CMAKE_COMMAND}" -E touch "${installed}" DEPENDS "${PROJECT_SOURCE_DIR}/package-lock.json" VERBATIM)
add_custom_target(kibun_node_modules DEPENDS "${installed}")

set(page "${PROJECT_BINARY_DIR}/page")
set(KIBUN_PAGE_FILES "${page}/index.html" "${page}/icon.svg" "${page}/main.css" "${page}/main.js")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/studio/src/*")
add_custom_command(OUTPUT ${KIBUN_PAGE_FILES} COMMAND "${NODE}" bundle.mjs "${page}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/studio"
                   DEPENDS "${installed}" "${PROJECT_SOURCE_DIR}/studio/bundle.mjs" ${page_sources} VERBATIM)
add_custom_target(kibun_page DEPENDS ${KIBUN_PAGE_FILES})
add_dependencies(kibun_page kibun_node_modules)
