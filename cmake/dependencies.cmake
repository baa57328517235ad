# kibun_headers brings in the header-only libraries.
add_library(kibun_headers INTERFACE)

if(KIBUN_LINKED_HEADERS)
  target_include_directories(kibun_headers SYSTEM INTERFACE "${KIBUN_LINKED_HEADERS}")
  return()
endif()

find_package(utf8cpp CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(Boost 1.77 CONFIG REQUIRED)
find_package(CLI11 2 CONFIG REQUIRED)
# utfcpp 4 put its target in a namespace.
target_link_libraries(kibun_headers INTERFACE $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>
                      nlohmann_json::nlohmann_json Boost::headers CLI11::CLI11)

if(KIBUN_TESTS)
  find_package(Catch2 CONFIG REQUIRED)
endif()
