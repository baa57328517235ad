cmake_minimum_required(VERSION 3.25)
project(kibun VERSION 1.0.0 LANGUAGES CXX)

option(KIBUN_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(KIBUN_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/unicode.cmake)
include(cmake/unicode_properties.cmake)
include(cmake/targets.cmake)
include(cmake/lexicon.cmake)
include(cmake/starter.cmake)

add_subdirectory(src)
include(cmake/package.cmake)

if(KIBUN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
