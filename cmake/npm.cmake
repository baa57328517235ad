# Run as a script, to make node_modules match the lock file. All builds of a source tree share that folder, so they
# take turns, and only the first has anything to do.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(LOCK "${root}/build/npm.lock")
file(SHA256 "${root}/package-lock.json" wanted)
set(record "${root}/node_modules/.installed-from")
if(EXISTS "${record}")
  file(READ "${record}" installed)
endif()
if(NOT installed STREQUAL wanted)
  find_program(NPM NAMES npm.cmd npm REQUIRED)
  execute_process(COMMAND "${NPM}" ci --prefer-offline --loglevel=error WORKING_DIRECTORY "${root}" COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE "${record}" "${wanted}")
endif()
