# Each subfolder holds related commands. A command adds itself to the program: see common/command.h.
add_library(kibun_commands OBJECT)
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES ON RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    kibun_add_folder(kibun_commands ${folder})
  endif()
endforeach()
target_link_libraries(kibun_commands PUBLIC kibun_tools kibun_studio)

add_executable(kibun_cli main.cpp base_call.cpp)
if(NOT WIN32)
  target_link_options(kibun_cli PRIVATE "LINKER:--export-dynamic-symbol=kibun_base_call")
endif()
kibun_embed_starter(kibun_cli)
target_link_libraries(kibun_cli PRIVATE kibun_commands)
set_target_properties(kibun_cli PROPERTIES OUTPUT_NAME kibun RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT MSVC)
  # All that is left unoptimised is the argument parser here, and the studio's HTTP parser. Each takes long to optimise,
  # and no time to run.
  target_compile_options(kibun_cli PRIVATE -O0)
  # The linker keeps the first copy of each inline function that it meets, so the optimised ones must come first.
  target_link_options(kibun_cli PRIVATE -Wl,--whole-archive "$<TARGET_FILE:kibun>" "$<TARGET_FILE:kibun_tools>" -Wl,--no-whole-archive)
endif()
install(TARGETS kibun_cli)
