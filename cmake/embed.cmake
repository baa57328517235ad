# Run as a script. Writes OUTPUT, a C++ source that holds the files in FILES, each given as `name=path`. The assembler
# reads them, since a compiler is far too slow at megabytes of literals.
set(data "")
set(rows "")
set(number 0)
foreach(item IN LISTS FILES)
  string(REGEX MATCH "^([^=]+)=(.+)$" item "${item}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  math(EXPR number "${number} + 1")
  set(symbol "kibun_embedded_${number}")
  file(SIZE "${path}" size)
  # The hash makes this source change with the file, which a compiler cache could not otherwise tell.
  file(MD5 "${path}" hash)
  string(APPEND data "// ${hash}\nasm(R\"(.data\n${symbol}: .incbin \"${path}\"\n.text)\");\n"
         "extern const char ${symbol}[] asm(\"${symbol}\");\n")
  string(APPEND rows "    {\"${name}\", {${symbol}, ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"starter/embedded.h\"\n\n${data}\nnamespace kibun {\n\n"
     "static const EmbeddedFile files[] = {\n${rows}};\n\n"
     "std::span<const EmbeddedFile> embedded_files() {\n    return files;\n}\n\n}\n")
