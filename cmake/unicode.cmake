# Turns the Unicode Character Database into the rows of text/unicode.cpp's tables, for the Basic Multilingual Plane.
set(KIBUN_UNICODE_DIR "/usr/share/unicode" CACHE PATH "The folder that holds UnicodeData.txt and CompositionExclusions.txt")

block()
  set(data "${KIBUN_UNICODE_DIR}/UnicodeData.txt")
  if(NOT EXISTS "${data}")
    message(FATAL_ERROR "${data} is missing. Install unicode-data, or set KIBUN_UNICODE_DIR to an unpacked UCD.zip.")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${data}")
  set(code "[0-9A-F][0-9A-F][0-9A-F][0-9A-F]")
  set(field "[^;]*;")

  # The few that follow from other rules stand there as comments.
  file(STRINGS "${KIBUN_UNICODE_DIR}/CompositionExclusions.txt" excluded REGEX "^(# )?${code} ")

  # A line's fields: 0 is the character, 5 its decomposition, 12 its capital and 13 its small letter.
  file(STRINGS "${data}" lines REGEX "^${code};.*;${code}[ ;]")
  foreach(line IN LISTS lines)
    string(SUBSTRING "${line}" 0 4 character)
    if(line MATCHES ";(${code});${field}[^;]*$")
      list(APPEND capitals "{0x${character}, 0x${CMAKE_MATCH_1}}")
    endif()
    if(line MATCHES ";(${code});[^;]*$")
      list(APPEND small_letters "{0x${character}, 0x${CMAKE_MATCH_1}}")
    endif()
    if(NOT excluded MATCHES "${character} " AND line MATCHES ";(${code}) (${code});")
      list(APPEND compositions "{0x${CMAKE_MATCH_2}, 0x${CMAKE_MATCH_1}, 0x${character}}")
    endif()
  endforeach()

  foreach(table capitals small_letters compositions)
    list(SORT ${table})
    list(JOIN ${table} ",\n" rows)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/unicode/ucd/${table}.inc" CONTENT "${rows}\n")
  endforeach()
endblock()

target_include_directories(kibun_headers SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/unicode")
