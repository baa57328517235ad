kibun_sources(sources .)
add_library(kibun_module MODULE ${sources})
target_link_libraries(kibun_module PRIVATE kibun kibun_internal)
set_target_properties(kibun_module PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" UNITY_BUILD OFF)

if(WIN32)
  set_target_properties(kibun_module PROPERTIES PREFIX "" OUTPUT_NAME shiori)
else()
  set_target_properties(kibun_module PROPERTIES OUTPUT_NAME kibun LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(kibun_module PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

install(TARGETS kibun_module LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
