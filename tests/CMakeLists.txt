add_library(kibun_test_support STATIC)
kibun_add_folder(kibun_test_support support)
target_include_directories(kibun_test_support PUBLIC .)
target_link_libraries(kibun_test_support PUBLIC kibun kibun_internal $<TARGET_NAME_IF_EXISTS:Catch2::Catch2>)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(kibun_test_support PUBLIC CATCH_CONFIG_FAST_COMPILE PRIVATE KIBUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           KIBUN_MODULE="$<TARGET_FILE:kibun_module>" KIBUN_PROGRAM="$<TARGET_FILE:kibun_cli>")
if(NOT MSVC)
  # Optimising a test would take longer than running it.
  target_compile_options(kibun_test_support PUBLIC -O0)
endif()

# Adds a ctest entry that is reported as skipped when the outside test data is absent.
function(kibun_add_outside_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  if(NOT EXISTS "${PROJECT_SOURCE_DIR}/../shared/data")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION ".")
  endif()
endfunction()

# Makes the current folder one Catch2 program, NAME_tests. With OUTSIDE, its tests tagged [outside] run on their own.
function(kibun_add_tests name)
  add_executable(${name}_tests)
  kibun_add_folder(${name}_tests .)
  target_link_libraries(${name}_tests PRIVATE kibun_test_support)
  add_dependencies(${name}_tests kibun_module)
  add_test(NAME ${name} COMMAND ${name}_tests "~[outside]~[.]")
  if(OUTSIDE IN_LIST ARGN)
    kibun_add_outside_test(${name}_outside ${name}_tests "[outside]")
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
