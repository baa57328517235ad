# Each subfolder holds related commands. A command adds itself to the program: see common/command.h.
add_library(kibun_commands OBJECT)
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES ON RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    kibun_add_folder(kibun_commands ${folder})
  endif()
endforeach()
target_link_libraries(kibun_commands PUBLIC kibun kibun_internal)

add_executable(kibun_cli main.cpp)
kibun_embed_starter(kibun_cli)
target_link_libraries(kibun_cli PRIVATE kibun_commands)
set_target_properties(kibun_cli PROPERTIES OUTPUT_NAME kibun RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT MSVC)
  # Parsing arguments is slow to optimise and quick to run.
  target_compile_options(kibun_cli PRIVATE -O0)
endif()
install(TARGETS kibun_cli)
