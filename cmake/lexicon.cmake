# Builds the Japanese lexicon. It is the same for every platform, and lies among the standard dictionaries so that all
# that copies or links to dict/ja takes it along.
set(KIBUN_JUMAN "/usr/share/mecab/dic/juman" CACHE PATH "The source of the JUMAN dictionary for MeCab, in UTF-8")
set(KIBUN_JUMAN_LICENCE "/usr/share/doc/mecab-jumandic-utf8/copyright" CACHE FILEPATH "Its licence")
set(KIBUN_LEXICON "${PROJECT_SOURCE_DIR}/dict/ja/japanese.lexicon")

find_program(PYTHON python3 REQUIRED)
file(GLOB lexicon_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lexicon/*.py" "${PROJECT_SOURCE_DIR}/lexicon/*.txt"
     "${PROJECT_SOURCE_DIR}/dict/ja/*/*.csv")
add_custom_command(OUTPUT "${KIBUN_LEXICON}"
                   COMMAND "${PYTHON}" -B "${PROJECT_SOURCE_DIR}/lexicon/build.py" "${KIBUN_JUMAN}" "${KIBUN_LEXICON}"
                   DEPENDS ${lexicon_sources} VERBATIM)
add_custom_target(kibun_lexicon ALL DEPENDS "${KIBUN_LEXICON}")
install(FILES "${KIBUN_JUMAN_LICENCE}" TYPE DOC RENAME lexicon-licence.txt)
