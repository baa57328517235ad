add_library(kibun STATIC)
add_library(kibun::kibun ALIAS kibun)
foreach(folder platform text base syntax dictionary hearing compiler mind speech interpreter store voice protocol ghost)
  kibun_add_folder(kibun ${folder})
endforeach()
set_target_properties(kibun PROPERTIES OUTPUT_NAME kibun_engine)
target_compile_features(kibun PUBLIC cxx_std_20)
target_include_directories(kibun PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

find_package(Threads REQUIRED)
target_link_libraries(kibun PRIVATE "$<BUILD_INTERFACE:kibun_internal>" Threads::Threads ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(kibun PRIVATE winhttp)
else()
  # Only its header: the library is opened when a voice first needs it.
  find_package(CURL 7.87 REQUIRED)
  target_include_directories(kibun SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
endif()
install(TARGETS kibun EXPORT kibun-targets)

# What the program and its tests need beyond the engine. None of it is in the module.
add_library(kibun_tools STATIC)
foreach(folder shell analysis analysis/editing lsp rehearsal starter)
  kibun_add_folder(kibun_tools ${folder})
endforeach()
set(pages "${PROJECT_SOURCE_DIR}/dict/README.md")
foreach(page commands dictionary events functions hearing inner-life listening parameters)
  list(APPEND pages "${PROJECT_SOURCE_DIR}/docs/ja/${page}.md" "${PROJECT_SOURCE_DIR}/docs/en/${page}.md")
endforeach()
set(manual "${CMAKE_CURRENT_BINARY_DIR}/manual_lines.cpp")
add_custom_command(OUTPUT "${manual}" COMMAND "${CMAKE_COMMAND}" "-DPAGES=${pages}" "-DOUTPUT=${manual}"
                   -P "${PROJECT_SOURCE_DIR}/cmake/manual.cmake" DEPENDS ${pages} "${PROJECT_SOURCE_DIR}/cmake/manual.cmake" VERBATIM)
target_sources(kibun_tools PRIVATE "${manual}")
target_link_libraries(kibun_tools PUBLIC kibun kibun_internal)

add_subdirectory(module)
add_subdirectory(cli)
