add_executable(test_host)
kibun_add_folder(test_host baseware)
target_link_libraries(test_host PRIVATE kibun kibun_internal)

add_library(test_shiori MODULE old_shiori.cpp)
target_link_libraries(test_shiori PRIVATE kibun kibun_internal)

add_library(test_saori MODULE old_saori.cpp)
target_link_libraries(test_saori PRIVATE kibun kibun_internal)
