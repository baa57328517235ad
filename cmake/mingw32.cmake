# Cross-compiles for 32-bit Windows with Debian's MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86)
# The posix thread model would link winpthreads, which cannot be unloaded cleanly.
set(CMAKE_CXX_COMPILER i686-w64-mingw32-g++-win32)
set(CMAKE_RC_COMPILER i686-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/../scripts/wine")

# SSE arithmetic rounds as the Linux build does, so one SEED gives the same replies. Windows aligns a caller's stack
# to four bytes only.
set(CMAKE_CXX_FLAGS_INIT "-msse2 -mfpmath=sse -mstackrealign")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static")
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static")

# The libraries are header-only, but their headers lie among glibc's. The compiler sees links to them alone.
set(KIBUN_LINKED_HEADERS "${CMAKE_BINARY_DIR}/linked-headers")
file(MAKE_DIRECTORY "${KIBUN_LINKED_HEADERS}")
foreach(library utf8 nlohmann boost CLI catch2)
  file(CREATE_LINK "/usr/include/${library}" "${KIBUN_LINKED_HEADERS}/${library}" SYMBOLIC)
endforeach()
