// `kibun words`: lists a ghost's words, and adds one, in tables that a spreadsheet opens safely.
#include <map>

#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "cli/edit/edited_file.h"
#include "compiler/event_rows.h"
#include "compiler/load.h"
#include "compiler/word_rows.h"
#include "platform/console.h"
#include "text/csv.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

WordTableLayout standard_layout() {
    Reporter ignored;
    return read_word_rows({0, std::string(standard_word_header)}, ignored, [](const WordRow&) {})
        .value_or(WordTableLayout{});
}

class WordsCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"ACTION", &action_, {"add、list、genres のどれか", "add, list or genres"}},
                {"[WORD]", &word_, {"足す単語", "The word to add"}},
                {"--pos", &pos_, {"品詞。list では絞り込みます", "Its part of speech. For list, a filter"}},
                {"--genre", &genre_, {"ジャンル。list では絞り込みます", "Its genre. For list, a filter"}},
                {"--title",
                 &title_,
                 {"タイトル（複数は | で区切る）。list では絞り込みます",
                  "Its titles, with | between. For list, a filter"}},
                {"--value", &value_, {"価値観", "What it adds to the mood"}},
                {"--forms", &forms_, {"別表記（複数は | で区切る）", "Other spellings, with | between"}},
                {"--feeling", &feeling_, {"呼び起こす感情", "The feeling that it stirs"}},
                {"--file",
                 &file_,
                 {"add する表（ghost/master から）。省くと dict/words.csv",
                  "The table to add to, from ghost/master. Default: dict/words.csv"}},
                {"--output", &output_, {"list をこのファイルに書きます", "Write the list to this file"}}};
    }

    int run() override {
        put_action_second(ghost_, action_, {"add", "list", "genres"});
        if ((action_ == "add") == trim(word_).empty())
            throw Failure({"書き方: kibun words GHOST add 単語 --genre ジャンル、kibun words GHOST list",
                           "Write: kibun words GHOST add WORD --genre GENRE, or kibun words GHOST list"});
        master_ = master_folder(ghost_);
        files_ = read_ghost_files(master_);
        for (const GhostFile& file : files_) {
            if (file.name == ini_name) charset_ = declared_charset(file.bytes);
        }
        files_.push_back(read_overlays(master_).back());
        if (action_ == "add") add();
        if (action_ == "list") list();
        if (action_ == "genres") list_genres();
        return exit_success;
    }

private:
    void for_each_row(const std::function<void(const std::string&, const WordRow&)>& visit) const {
        Reporter reporter;
        for (const GhostFile& file : files_) {
            if (kind_of_file(file.name) != FileKind::table && file.name != learned_name) continue;
            const std::optional<Source> source =
                decode_source(reporter.add_file(file.name), file.bytes,
                              file.name == learned_name ? Charset::utf8 : charset_, reporter);
            if (source && !EventReader(reporter).read(*source))
                read_word_rows(*source, reporter, [&](const WordRow& row) { visit(file.name, row); });
        }
        for (const Diagnostic& diagnostic : reporter.diagnostics) print_error(diagnostic.one_line(language()));
    }

    [[nodiscard]] bool passes_filters(const WordRow& row) const {
        const std::vector<std::string_view> titles =
            split(row.titles.empty() ? general_title_name : row.titles, list_separators);
        return (pos_.empty() || fold(pos_) == fold(row.pos)) && (genre_.empty() || fold(genre_) == fold(row.genre)) &&
               (title_.empty() || std::any_of(titles.begin(), titles.end(),
                                              [&](std::string_view title) { return fold(title) == fold(title_); }));
    }

    void list() const {
        const WordTableLayout layout = standard_layout();
        std::string table = std::string(standard_word_header) + "\r\n";
        for_each_row([&](const std::string&, const WordRow& row) {
            if (passes_filters(row)) table += without_controls(layout.format(row)) + "\r\n";
        });
        // Excel reads UTF-8 only with the mark.
        if (output_ || !is_terminal(Stream::output)) table.insert(0, byte_order_mark);
        if (output_) return write_or_fail(*output_, table);
        write_console(Stream::output, table);
    }

    void list_genres() const {
        std::map<std::string, std::pair<int, std::string>> genres;
        for_each_row([&](const std::string&, const WordRow& row) {
            if (row.genre.empty() || !passes_filters(row)) return;
            auto& [count, examples] = genres[std::string(row.genre)];
            if (++count <= 3) examples.append(" ") += row.word;
        });
        for (const auto& [genre, words] : genres)
            print_line(without_controls("${" + genre + "} (" + std::to_string(words.first) + "):" + words.second));
    }

    /// The new row as the table's reader would take it, so that it is checked by the same rules.
    void with_new_row(const std::function<void(const WordRow&)>& use) const {
        std::string line = std::string(standard_word_header) + '\n';
        for (const std::string* cell : {&word_, &pos_, &genre_, &title_, &value_, &forms_, &feeling_})
            line += csv_cell(without_controls(*cell)) + ',';
        Reporter reporter;
        bool read = false;
        read_word_rows({0, line}, reporter, [&](const WordRow& row) {
            read = true;
            use(row);
        });
        for (const Diagnostic& diagnostic : reporter.diagnostics) throw Failure::of(diagnostic);
        if (!read)
            throw Failure({"// で始まる行はメモになるので、この単語は足せません。",
                           "A row that starts with // is a comment, so this word cannot be added."});
    }

    void require_columns(const WordTableLayout& layout) const {
        const std::vector<std::string_view> names = split(standard_word_header, U",");
        std::size_t column = 0;
        for (const std::string* cell : {&word_, &pos_, &genre_, &title_, &value_, &forms_, &feeling_}) {
            if (!cell->empty() && !layout.columns.at(column)) {
                throw Failure({"{0} に {1} の列がありません。列を足すか、--file で別の表を指定してください。",
                               "{0} has no {1} column. Add one, or name another table with --file."},
                              {file_, std::string(names[column])});
            }
            ++column;
        }
    }

    void add() {
        std::replace(file_.begin(), file_.end(), '\\', '/');
        if (!file_.starts_with("dict/")) file_.insert(0, "dict/");
        if (kind_of_file(file_) != FileKind::table || file_.find("..") != std::string::npos)
            throw Failure({"--file は dict の中の .csv か .tsv です。", "--file names a .csv or .tsv inside dict."});
        bool genre_known = false;
        for_each_row([&](const std::string& file, const WordRow& row) {
            if (fold(row.genre) != fold(trim(genre_))) return;
            genre_known = true;
            // An author's row replaces a standard one.
            if (fold(row.word) != fold(trim(word_)) || (is_standard_file(file) && !is_standard_file(file_))) return;
            throw Failure({"「{0}」は {1}:{2} にもうあります。", "\"{0}\" is already at {1}:{2}."},
                          {word_, file, std::to_string(row.where.line)});
        });

        std::string path = master_ + '/' += file_;
        for (const GhostFile& file : files_) {
            if (file.name == compose(file_)) path = file.path;
        }
        EditedFile table(path, charset_);
        std::string& text = table.source.text;
        if (trim(text).empty()) {
            text = std::string(standard_word_header) + "\r\n";
            if (fold(file_).ends_with(".tsv")) std::replace(text.begin(), text.end(), ',', '\t');
            table.charset = Charset::utf8;
        }
        Reporter ignored;
        const WordTableLayout layout =
            read_word_rows(table.source, ignored, [](const WordRow&) {}).value_or(WordTableLayout{});
        require_columns(layout);
        const std::string ending =
            text.find('\r') == std::string::npos && text.find('\n') != std::string::npos ? "\n" : "\r\n";
        if (!text.ends_with('\n') && !text.ends_with('\r')) text += ending;
        with_new_row([&](const WordRow& row) { text += layout.format(row) + ending; });
        table.marked = table.charset == Charset::utf8;
        table.write();
        print_line(tr({"「{0}」を {1} に足しました。", "Added \"{0}\" to {1}."}, {without_controls(word_), file_}));
        if (!genre_known && !trim(genre_).empty())
            print_error(tr({"「{0}」は新しいジャンルです。", "\"{0}\" is a new genre."}, {without_controls(genre_)}));
    }

    std::string ghost_;
    std::string action_;
    std::string word_;
    std::string pos_;
    std::string genre_;
    std::string title_;
    std::string value_;
    std::string forms_;
    std::string feeling_;
    std::string file_ = "dict/words.csv";
    std::optional<std::string> output_;

    std::string master_;
    std::vector<GhostFile> files_;
    Charset charset_ = Charset::utf8;
};

const Registration words_command("words", {"単語表を見たり、単語を足したりします", "List a ghost's words, or add one"},
                                 make_command<WordsCommand>);

}  // namespace
}  // namespace kibun::cli
