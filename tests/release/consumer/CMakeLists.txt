# A project of its own, built against an installed Kibun.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

# Never raised: every later release must satisfy a project that was written for 1.0.
find_package(kibun 1.0 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE kibun::kibun)
