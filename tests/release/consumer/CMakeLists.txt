# A project of its own, built against an installed Kibun.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(kibun 1.0 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE kibun::kibun)
