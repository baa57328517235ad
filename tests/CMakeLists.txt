# Test names begin with this, so that one run can take in several builds.
if(WIN32)
  set(platform windows)
elseif(KIBUN_FUZZ)
  set(platform sanitized)
else()
  set(platform linux)
endif()

add_executable(unit_tests)
kibun_add_folder(unit_tests support)
kibun_add_folder(unit_tests unit)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(unit_tests PRIVATE .)
target_link_libraries(unit_tests PRIVATE kibun_tools $<TARGET_NAME_IF_EXISTS:Catch2::Catch2>)
target_compile_definitions(unit_tests PRIVATE CATCH_CONFIG_FAST_COMPILE KIBUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
  # Optimising a test would take longer than running it.
  target_compile_options(unit_tests PRIVATE -O0)
endif()

add_subdirectory(host)
add_subdirectory(fuzz)

function(kibun_add_test name)
  add_test(NAME "${platform}.${name}" COMMAND ${ARGN})
  # Those that read the outside test data beside the repository are reported as skipped without it.
  if(name MATCHES "outside$" AND NOT EXISTS "${PROJECT_SOURCE_DIR}/../shared/data")
    set_tests_properties("${platform}.${name}" PROPERTIES SKIP_REGULAR_EXPRESSION ".")
  endif()
endfunction()

kibun_add_test(unit unit_tests "~[outside]")
kibun_add_test(unit_outside unit_tests "[outside]")

# These drive the built module and program from outside. They run on Linux, with Wine for a Windows build.
if(CMAKE_HOST_UNIX)
  find_program(PYTHON python3 REQUIRED)
  file(GLOB scripts CONFIGURE_DEPENDS product/test_*.py)
  if(KIBUN_FUZZ)
    # These spend minutes there on loading and copying whole ghosts. The fuzz targets take their readers.
    list(FILTER scripts EXCLUDE REGEX "/test_(adopt|commands|conversation|frozen|outside|upgrade)\\.py$")
  endif()
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${script}")
    kibun_add_test(${name} "${CMAKE_COMMAND}" -E env "KIBUN_BUILD=${PROJECT_BINARY_DIR}" KIBUN_PLATFORM=${platform} "${PYTHON}" -B "${script}")
  endforeach()
endif()

# These drive the studio's page in a real browser. One of them also has kibun.exe under Wine for its server.
if(CMAKE_HOST_UNIX)
  file(GLOB scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/studio/test/*.test.ts")
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    if(platform STREQUAL "linux" OR (WIN32 AND name STREQUAL "tour"))
      kibun_add_test(browser_${name} "${CMAKE_COMMAND}" -E env "KIBUN_BUILD=${PROJECT_BINARY_DIR}" KIBUN_PLATFORM=${platform} "${NODE}"
                     "${PROJECT_SOURCE_DIR}/studio/test/run.mjs" "${script}")
    endif()
  endforeach()
endif()

# These drive the language server with the client library of VS Code.
if(CMAKE_HOST_UNIX)
  file(GLOB scripts CONFIGURE_DEPENDS lsp/*.test.mjs)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    kibun_add_test(lsp_${name} "${CMAKE_COMMAND}" -E env "KIBUN_BUILD=${PROJECT_BINARY_DIR}" KIBUN_PLATFORM=${platform} "${NODE}" "${script}")
    set_tests_properties("${platform}.lsp_${name}" PROPERTIES TIMEOUT 300)
  endforeach()
endif()
