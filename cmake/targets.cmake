# kibun_internal is what every target of this project compiles with.
add_library(kibun_internal INTERFACE)
target_include_directories(kibun_internal INTERFACE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(kibun_internal INTERFACE kibun_headers)
target_compile_definitions(kibun_internal INTERFACE KIBUN_VERSION="${PROJECT_VERSION}"
                           $<$<BOOL:${WIN32}>:NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS>)

if(MSVC)
  target_compile_options(kibun_internal INTERFACE /W4 /utf-8 /bigobj $<$<BOOL:${KIBUN_WERROR}>:/WX>)
else()
  # Clang's -Wconversion takes in -Wsign-conversion, and GCC's does not. GCC 12 sees overlaps in std::string's own
  # inlined code that are not there (its bug 105329).
  target_compile_options(kibun_internal INTERFACE -Wall -Wextra -Wconversion -Wno-sign-conversion
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${KIBUN_WERROR}>:-Werror>)
endif()

# The .cpp files of a folder. Those named posix or windows, or ending so, belong to one platform.
function(kibun_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "windows\\.cpp$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Adds a folder to a target. A unity build compiles each folder as one unit.
function(kibun_add_folder target folder)
  kibun_sources(sources "${folder}")
  target_sources(${target} PRIVATE ${sources})
  string(MAKE_C_IDENTIFIER "${folder}" group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
