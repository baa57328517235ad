# The rows of text/unicode_properties.cpp's tables. Include it after unicode.cmake, which finds the database.
block()
  set(range "\n([0-9A-F]+)[.]*([0-9A-F]*) *: ")

  # The categories cover every code point, so the first of each run is enough.
  file(READ "${KIBUN_UNICODE_DIR}/extracted/DerivedGeneralCategory.txt" text)
  string(REPLACE ";" ":" text "${text}")
  string(REGEX MATCHALL "${range}[A-Z][a-z]" categories "${text}")
  list(TRANSFORM categories REPLACE "${range}(..)" "00\\1 \\3")
  list(TRANSFORM categories REPLACE "^0*(......) (..)$" "run_of(0x\\1, \"\\2\")")

  file(READ "${KIBUN_UNICODE_DIR}/Scripts.txt" text)
  string(REPLACE ";" ":" text "${text}")
  string(REGEX MATCHALL "${range}(Latin|Greek|Cyrillic|Han|Hiragana|Katakana|Hangul) " scripts "${text}")
  list(TRANSFORM scripts REPLACE "^\n([0-9A-F]+) " "\n\\1..\\1 ")
  list(TRANSFORM scripts REPLACE "${range}([A-Za-z]+) " "00\\1 \\2 \\3")
  list(TRANSFORM scripts REPLACE "^0*(......) ([0-9A-F]+) (.+)$" "{0x\\1, 0x\\2, script_bit(\"\\3\")}")

  foreach(table categories scripts)
    list(SORT ${table})
    list(JOIN ${table} ",\n" rows)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/unicode/ucd/${table}.inc" CONTENT "${rows}\n")
  endforeach()
endblock()
