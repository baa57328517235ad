if(NOT KIBUN_FUZZ)
  return()
endif()

# One program holds every target, and picks by its own name.
foreach(library kibun kibun_tools kibun_studio)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link "-fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignore.txt")
endforeach()
add_executable(fuzz fuzz.cpp editing.cpp hearing.cpp studio.cpp shell.cpp)
target_compile_definitions(fuzz PRIVATE KIBUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(fuzz kibun_lexicon)
target_link_libraries(fuzz PRIVATE kibun_studio)
target_compile_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

foreach(target request blocks expression table eliza settings lorebook save script regex tokeniser lexicon document studio answer lists base log shell lsp editing)
  add_custom_command(TARGET fuzz POST_BUILD COMMAND "${CMAKE_COMMAND}" -E create_symlink fuzz "$<TARGET_FILE_DIR:fuzz>/fuzz_${target}")
  add_test(NAME fuzz.${target} COMMAND "$<TARGET_FILE_DIR:fuzz>/fuzz_${target}" -runs=500 -max_total_time=5 -seed=1
           "-dict=${CMAKE_CURRENT_SOURCE_DIR}/tokens.dict")
endforeach()
