#include "compiler/load.h"

#include <algorithm>
#include <new>
#include <utility>

#include "base/problems/files.h"
#include "compiler/cast_reader.h"
#include "compiler/scripts.h"
#include "compiler/vocabulary.h"
#include "platform/files.h"

namespace kibun {
namespace {

/// Says so when a file was plainly meant to be loaded but will not be, or not as what it is.
void check_file_name(const std::string& name, Location where, Reporter& reporter) {
    const std::string extension = extension_of(name);
    const std::string stem = name.substr(0, name.rfind('.'));
    const FileKind meant = kind_of_file(stem);
    const bool other_text = meant == FileKind::table || meant == FileKind::eliza || meant == FileKind::lorebook;
    if (extension == ".txt" && (stem == ini_name || other_text)) {
        reporter.report(problem::doubled_extension, where, stem.substr(stem.rfind('/') + 1));
    }
    if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") {
        reporter.report(problem::unread_extension, where, "CSV UTF-8 (.csv)");
    }
    if (extension == ".dic" || extension == ".docx" || extension == ".rtf")
        reporter.report(problem::unread_extension, where, ".txt");
}

/// So that no file is in memory twice, one that needs no decoding lends its bytes to its Source, and keeps only its
/// byte order mark. It has them back when the loan ends, even if that is for want of memory.
class Loan {
public:
    Loan(std::vector<GhostFile>& files, std::vector<Source>& sources) : files_(files), sources_(sources) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() {
        for (Source& source : sources_) {
            if (source.file == no_id) continue;
            std::string& kept = files_[source.file].bytes;
            // The mark goes back into room that the text still has.
            if (kept.empty() || kept == byte_order_mark) kept = std::move(source.text.insert(0, kept));
        }
    }

    /// False if the file must be decoded.
    bool borrow(Id file, Charset charset) {
        std::string& bytes = files_[file].bytes;
        if (files_[file].error || !needs_no_decoding(bytes, charset)) return false;
        std::string& text = sources_.emplace_back(Source{file, {}}).text;
        text.swap(bytes);
        if (text.starts_with(byte_order_mark)) bytes = byte_order_mark;
        text.erase(0, bytes.size());
        return true;
    }

private:
    std::vector<GhostFile>& files_;
    std::vector<Source>& sources_;
};

class GhostCompiler {
public:
    GhostCompiler(std::vector<GhostFile>& files, bool keeps_writing) : files_(files) {
        if (keeps_writing) ghost_.writing = std::make_unique<Writing>();
        for (const GhostFile& file : files_) reporter_.add_file(file.name);
    }

    LoadedGhost compile() {
        read_parameters();
        read_speakers();
        read_words();
        return finish();
    }

    LoadedGhost compile_after(LoadedGhost previous) {
        ghost_.parameters = std::move(previous.parameters);
        ghost_.dictionary.cast = std::move(previous.dictionary.cast);
        ghost_.dictionary.words = std::move(previous.dictionary.words);
        ghost_.analyser = std::move(previous.analyser);
        reporter_.diagnostics = std::move(previous.writing->before_scripts);
        previous = {};
        return finish();
    }

private:
    LoadedGhost finish() {
        if (ghost_.writing) ghost_.writing->before_scripts = reporter_.diagnostics;
        read_blocks();
        sort_by_place(reporter_.diagnostics);
        ghost_.dictionary.diagnostics = std::move(reporter_.diagnostics);
        ghost_.dictionary.files = std::move(reporter_.files);
        return std::move(ghost_);
    }

    [[nodiscard]] Id find(std::string_view name) const {
        const auto file =
            std::find_if(files_.begin(), files_.end(), [&](const GhostFile& each) { return each.name == name; });
        return file == files_.end() ? no_id : static_cast<Id>(file - files_.begin());
    }

    /// Reports a file that could not be read.
    bool was_read(Id id) {
        const std::error_code error = files_[id].error;
        if (error == std::errc::file_too_large) {
            reporter_.report(problem::file_too_large, {id});
        } else if (error == std::errc::not_enough_memory) {
            reporter_.report(problem::out_of_memory, {id});
        } else if (error) {
            reporter_.report(problem::unreadable_file, {id}, describe(error));
        }
        return !error;
    }

    /// Empty if the file is absent or cannot be used.
    Source take(Id id, Charset charset) {
        if (id == no_id || !was_read(id)) return {};
        return decode_source(id, files_[id].bytes, charset, reporter_).value_or(Source{});
    }

    [[nodiscard]] std::vector<Id> files_of(FileKind kind) const {
        std::vector<Id> ids;
        for (Id id = 0; id < files_.size(); ++id) {
            if (kind_of_file(files_[id].name) == kind) ids.push_back(id);
        }
        return ids;
    }

    std::vector<Source> take_all(const std::vector<Id>& ids, Charset charset) {
        std::vector<Source> sources;
        sources.reserve(ids.size());
        for (const Id id : ids) sources.push_back(take(id, charset));
        return sources;
    }

    /// The text of a card is the bytes of its picture.
    std::vector<Source> take_lorebooks() {
        std::vector<Source> books = take_all(files_of(FileKind::lorebook), Charset::utf8);
        for (const Id id : files_of(FileKind::card)) {
            if (was_read(id)) books.push_back({id, files_[id].bytes});
        }
        return books;
    }

    void read_parameters() {
        const Id ini = find(ini_name);
        const Charset declared = ini == no_id ? Charset::utf8 : declared_charset(files_[ini].bytes);
        apply_settings(ghost_.parameters, read_ini(take(ini, declared), reporter_), reporter_);
        apply_settings(ghost_.parameters, read_ini(take(find(settings_name), Charset::utf8), reporter_), reporter_);

        for (Id id = 0; id < files_.size(); ++id) check_file_name(files_[id].name, {id}, reporter_);
        if (const Id folder = find("dict"); folder != no_id) was_read(folder);
        const auto is_dictionary = [](const GhostFile& file) {
            const FileKind kind = kind_of_file(file.name);
            return kind != FileKind::other && kind != FileKind::lexicon;
        };
        if (ghost_.parameters.base.empty() && std::none_of(files_.begin(), files_.end(), is_dictionary))
            reporter_.report(problem::no_dictionary, {});
    }

    void read_speakers() {
        const Id descript = find(descript_name);
        const std::string_view bytes =
            descript != no_id && was_read(descript) ? files_[descript].bytes : std::string_view();
        ghost_.dictionary.cast = read_cast(descript, bytes, ghost_.parameters.cast, reporter_);
    }

    void read_words() {
        // A later row wins, and the author's must win over the standard ones whatever the files are called.
        std::vector<Id> tables = files_of(FileKind::table);
        std::stable_partition(tables.begin(), tables.end(), [&](Id id) { return is_standard_file(files_[id].name); });
        VocabularyFiles vocabulary;
        Loan loan(files_, vocabulary.tables);
        for (const Id id : tables) {
            if (!loan.borrow(id, charset())) vocabulary.tables.push_back(take(id, charset()));
        }
        vocabulary.taught = take(find(learned_name), Charset::utf8);
        if (const std::vector<Id> lexicons = files_of(FileKind::lexicon); !lexicons.empty()) {
            vocabulary.lexicon_file = lexicons.back();
            vocabulary.lexicon = files_[lexicons.back()].path;
        }
        compile_vocabulary(vocabulary, ghost_, reporter_);
    }

    void read_blocks() {
        ScriptFiles scripts;
        Loan loan(files_, scripts.blocks);
        for (const Id id : files_of(FileKind::blocks)) {
            if (ghost_.writing || !loan.borrow(id, charset())) scripts.blocks.push_back(take(id, charset()));
        }
        scripts.lorebooks = take_lorebooks();
        scripts.eliza = take_all(files_of(FileKind::eliza), charset());
        compile_scripts(scripts, ghost_, reporter_);
        // Moving a vector leaves its sources, and so the views into them, where they are.
        if (ghost_.writing) ghost_.writing->files = std::exchange(scripts, {});
    }

    [[nodiscard]] Charset charset() const { return ghost_.parameters.charset; }

    std::vector<GhostFile>& files_;
    Reporter reporter_;
    LoadedGhost ghost_;
};

/// Gives up the largest dictionaries, and at least a quarter of all their bytes, so that few tries are needed. False if
/// there is none left.
bool give_up_largest(std::vector<GhostFile>& files) {
    std::vector<GhostFile*> largest;
    std::size_t total = 0;
    for (GhostFile& file : files) {
        if (kind_of_file(file.name) == FileKind::other || file.bytes.empty()) continue;
        largest.push_back(&file);
        total += file.bytes.size();
    }
    std::stable_sort(largest.begin(), largest.end(),
                     [](const GhostFile* a, const GhostFile* b) { return a->bytes.size() > b->bytes.size(); });
    std::size_t freed = 0;
    for (GhostFile* const file : largest) {
        if (freed > total / 4) break;
        freed += std::exchange(file->bytes, {}).size();
        file->error = std::make_error_code(std::errc::not_enough_memory);
    }
    return freed > 0;
}

}  // namespace

LoadedGhost compile_ghost(std::vector<GhostFile> files, bool keeps_writing) {
    return compile_kept_files(files, keeps_writing);
}

LoadedGhost recompile_scripts(std::vector<GhostFile> files, LoadedGhost previous) {
    return GhostCompiler(files, true).compile_after(std::move(previous));
}

LoadedGhost compile_kept_files(std::vector<GhostFile>& files, bool keeps_writing) {
    // A file's size says little of the memory it needs, and a 32-bit baseware has an unknown amount left.
    for (;;) {
        try {
            return GhostCompiler(files, keeps_writing).compile();
        } catch (const std::bad_alloc&) {
            if (!give_up_largest(files)) throw;
        }
    }
}

}  // namespace kibun
