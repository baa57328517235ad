# Run as a script. Writes OUTPUT, a C++ source that holds the lines of the tables in PAGES, for the language server.
set(rows "")
foreach(path IN LISTS PAGES)
  string(REGEX MATCH "[^/]+/[^/]+$" page "${path}")
  string(REPLACE ".md" "" page "${page}")
  file(READ "${path}" text)
  string(REPLACE "\r" "" text "\n${text}")
  string(REGEX REPLACE "\n[^|\n][^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n+([^\n]+)" "    {\"${page}\", R\"row(\\1)row\"},\n" text "${text}")
  string(APPEND rows "${text}")
endforeach()
file(WRITE "${OUTPUT}" "#include \"analysis/editing/manual_lines.h\"\n\nnamespace kibun::editing {\n\n"
     "static constexpr ManualLine lines[] = {\n${rows}};\n\n"
     "std::span<const ManualLine> manual_lines() {\n    return lines;\n}\n\n}\n")
