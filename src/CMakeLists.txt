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
foreach(folder tooling shell analysis analysis/editing lsp rehearsal publishing starter)
  kibun_add_folder(kibun_tools ${folder})
endforeach()
set(pages)
foreach(page commands dictionary events functions hearing inner-life listening parameters standard)
  list(APPEND pages "${PROJECT_SOURCE_DIR}/docs/ja/${page}.md" "${PROJECT_SOURCE_DIR}/docs/en/${page}.md")
endforeach()
set(manual "${CMAKE_CURRENT_BINARY_DIR}/manual_lines.cpp")
add_custom_command(OUTPUT "${manual}" COMMAND "${CMAKE_COMMAND}" "-DPAGES=${pages}" "-DOUTPUT=${manual}"
                   -P "${PROJECT_SOURCE_DIR}/cmake/manual.cmake" DEPENDS ${pages} "${PROJECT_SOURCE_DIR}/cmake/manual.cmake" VERBATIM)
target_sources(kibun_tools PRIVATE "${manual}")
target_link_libraries(kibun_tools PUBLIC kibun kibun_internal)
if(MINGW)
  # The toolchain's own, which -static takes as an archive. A search would find the DLL's import library first.
  target_link_libraries(kibun_tools PRIVATE z)
else()
  find_package(ZLIB REQUIRED)
  target_link_libraries(kibun_tools PRIVATE ZLIB::ZLIB)
endif()

# An object of its own, which the module then has no reason to link.
set_source_files_properties(platform/desktop_posix.cpp platform/desktop_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(kibun_studio STATIC)
kibun_add_folder(kibun_studio studio)
target_link_libraries(kibun_studio PUBLIC kibun_tools $<$<BOOL:${WIN32}>:ws2_32 mswsock>)
set_source_files_properties(studio/http/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
                            "BOOST_ASIO_DISABLE_CO_AWAIT;BOOST_ASIO_DISABLE_BOOST_DATE_TIME;$<$<BOOL:${WIN32}>:_WIN32_WINNT=0x0601>")

add_subdirectory(module)
add_subdirectory(cli)
