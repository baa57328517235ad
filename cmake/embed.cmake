# Run as a script. Writes OUTPUT, a C++ source that holds the files in FILES, each given as `name=path`.
set(rows "")
foreach(item IN LISTS FILES)
  string(REGEX MATCH "^([^=]+)=(.+)$" item "${item}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" bytes HEX)
  # Pieces, because MSVC limits the length of a string literal.
  string(LENGTH "${bytes}" length)
  foreach(start RANGE 0 ${length} 8000)
    string(SUBSTRING "${bytes}" ${start} 8000 piece)
    string(APPEND rows "    {\"${name}\", \"${piece}\"},\n")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}" "#include \"cli/edit/embedded.h\"\n\nnamespace kibun::cli {\n\n"
     "static const EmbeddedPiece pieces[] = {\n${rows}};\n\n"
     "std::span<const EmbeddedPiece> embedded_pieces() {\n    return pieces;\n}\n\n}\n")
