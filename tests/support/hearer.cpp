#include "support/hearer.h"

#include "platform/files.h"

namespace kibun::test {
namespace {

GhostFile lexicon_file() {
    GhostFile file{"dict/standard/japanese.lexicon", {}};
    file.path = source_path("dict/ja/japanese.lexicon");
    return file;
}

}  // namespace

const Hearer& standard_hearer(const std::string& language) {
    static std::map<std::string, Hearer> hearers;
    if (!hearers.contains(language)) {
        std::vector<GhostFile> files{{"kibun.ini", "NEGATION=1\nLANGUAGE=" + language}};
        if (language == "ja") files.push_back(lexicon_file());
        const std::string folder = source_path("dict/" + language + '/');
        for (const std::string& name : list_files(folder).paths) {
            if (name.ends_with(".csv")) files.push_back({"dict/standard/" + name, read_whole(folder + name)});
        }
        hearers.emplace(language, Hearer{compile_ghost(std::move(files))});
    }
    return hearers.at(language);
}

Hearer japanese_hearer(const Files& files) {
    std::vector<GhostFile> all{{"kibun.ini", "NEGATION=1"}, lexicon_file()};
    for (const auto& [name, bytes] : files) all.push_back({name, bytes});
    return {compile_ghost(std::move(all))};
}

}  // namespace kibun::test
