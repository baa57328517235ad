add_executable(bench_driver driver.cpp)
target_link_libraries(bench_driver PRIVATE kibun kibun_internal)
