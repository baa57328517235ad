#include "compiler/word_table_builder.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/files.h"
#include "base/problems/habits.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// A Japanese comma at the end of a form is part of it.
bool lists_with_commas(std::string_view cell) {
    const std::size_t comma = std::min(cell.find("、"), cell.find("，"));
    const std::size_t after = comma + std::string_view("、").size();
    return comma != std::string_view::npos && after < cell.size() && cell[after] != '|';
}

}  // namespace

Id WordTableBuilder::NameCache::add(Names& names, std::string_view name) {
    if (last_ == no_id || written_[last_] != name) last_ = written_.add(name);
    if (last_ == ids_.size()) ids_.push_back(names.add(name));
    return ids_[last_];
}

WordTableBuilder::WordTableBuilder(bool negation, Reporter& reporter) : reporter_(reporter) {
    table_.negation_ = negation;
    table_.titles.add(general_title_name);
}

void WordTableBuilder::reserve(std::size_t rows, std::size_t bytes) {
    // The word is seldom more than half of its row.
    table_.text_.reserve(bytes / 2);
    table_.words_.reserve(rows);
    table_.index_.reserve(rows, bytes / 2);
    table_.word_of_key_.reserve(rows);
    earlier_twin_.reserve(rows);
}

Id WordTableBuilder::kind_for(const WordRow& row) {
    const Id genre = genres_.add(table_.genres, row.genre);
    const Id pos = parts_of_speech_.add(table_.parts_of_speech, row.pos);
    if (genre < last_kinds_.size() && table_.kinds_[last_kinds_[genre]].pos == pos) return last_kinds_[genre];
    const auto [kind, added] = kinds_.try_emplace({genre, pos}, to_id(table_.kinds_.size()));
    if (added) table_.kinds_.push_back({genre, pos, 0, 0, word_class_of(row.pos)});
    last_kinds_.resize(table_.genres.size());
    return last_kinds_[genre] = kind->second;
}

Id WordTableBuilder::title_list_for(std::string_view cell) {
    const Id known = title_cells_.size();
    const Id list = title_cells_.add(cell);
    if (list < known) return list;
    std::vector<Id> titles;
    for (const std::string_view name : split(cell, list_separators)) {
        const Id title = table_.titles.add(name);
        if (std::find(titles.begin(), titles.end(), title) == titles.end()) titles.push_back(title);
    }
    if (titles.empty()) titles.push_back(general_title);
    for (const Id title : titles) titles_of_cells_.emplace_back(list, title);
    return list;
}

void WordTableBuilder::add(const WordRow& row, bool taught) {
    const Id id = table_.size();
    if (taught) first_taught_ = std::min(first_taught_, id);
    table_.words_.push_back({to_id(table_.text_.size()), title_list_for(row.titles), kind_for(row), row.where.file,
                             row.where.line, static_cast<std::int16_t>(row.value), row.feeling});
    table_.text_.append(row.word) += '\0';
    earlier_twin_.push_back(no_id);

    const std::string_view whole_row = row.genre.empty() && row.pos.empty() ? row.word : std::string_view();
    for (const std::string_view cell : {whole_row, row.titles, row.forms}) {
        if (!taught && cell.size() > std::string_view("、").size() && lists_with_commas(cell))
            reporter_.report(problem::joined_cells, row.where, shorten(cell, 40));
    }

    if (!taught && row.value == 0 && row.titles.size() <= 2 && parse_integer(row.titles).value_or(10) < 10)
        reporter_.report(problem::number_as_title, row.where, row.titles);

    add_spelling(row.word, id, false, taught);
    for (const std::string_view form : split(row.forms, list_separators)) {
        if (form.size() <= limits::word_bytes) {
            add_spelling(form, id, true, taught);
        } else {
            reporter_.report(problem::word_too_long, row.where, shorten(form, 20));
        }
    }
}

void WordTableBuilder::add_spelling(std::string_view spelling, Id word, bool form, bool taught) {
    fold_into(spelling, folded_);
    const auto key_for = [&](std::string_view folded) {
        const Id key = table_.index_.add(folded);
        if (key == key_is_form_.size()) {
            table_.word_of_key_.push_back(no_id);
            key_is_form_.push_back(true);
        }
        return key;
    };
    const Id key = key_for(folded_);
    // A word's own spelling outranks another word's form.
    if (form && !key_is_form_[key]) return;
    if (!form && !key_is_form_[key]) {
        earlier_twin_[word] = table_.word_of_key_[key];
        replace_twins(word, taught);
    }
    table_.word_of_key_[key] = word;
    key_is_form_[key] = form;

    if (!table_.negation_) return;
    for (const Stem& stem : stems_of(folded_, table_.kind_of(word).word_class)) {
        stems_.push_back({key_for(stem.text), {word, stem.paradigm}});
    }
}

void WordTableBuilder::replace_twins(Id word, bool taught) {
    // One spelling in this many genres is no longer a word table, and must not take quadratic time.
    int patience = 64;
    for (Id* link = &earlier_twin_[word]; *link != no_id && patience-- > 0;) {
        const Id twin = *link;
        if (taught && twin < first_taught_) {
            table_.words_[twin].value = table_[word].value;
            if (!table_[word].feeling) table_.words_[word].feeling = table_[twin].feeling;
        }
        const bool corrects_lesson = taught && twin >= first_taught_;
        if (!corrects_lesson && table_.kind_of(twin).genre != table_.kind_of(word).genre) {
            link = &earlier_twin_[twin];
            continue;
        }
        const auto standard = [&](Id each) { return is_standard_file(reporter_.files[table_[each].file]); };
        if (!taught && (standard(word) || !standard(twin))) {
            reporter_.report(problem::duplicate_word, table_.where(word), table_.text(word),
                             place_name(reporter_.files, table_.where(twin)));
        }
        replacements_.emplace_back(twin, word);
        *link = earlier_twin_[twin];
    }
}

/// Gives the new number of each word as it was added, or of the word that replaced it.
std::vector<Id> WordTableBuilder::sort_by_kind() {
    std::vector<Word>& words = table_.words_;
    std::vector<Id> places(words.size());
    for (const auto& [word, later] : replacements_) places[word] = no_id;
    for (Id word = 0; word < words.size(); ++word)
        table_.kinds_[words[word].kind].end += places[word] == no_id ? 0U : 1U;
    Id kept = 0;
    for (WordKind& kind : table_.kinds_) {
        kind.begin = kept;
        kept += std::exchange(kind.end, kept);
    }
    // Those that are replaced go behind all the rest, and are cut off.
    for (Id word = 0, behind = kept; word < words.size(); ++word)
        places[word] = places[word] == no_id ? behind++ : table_.kinds_[words[word].kind].end++;

    std::vector<Id> numbers = places;
    for (auto each = replacements_.rbegin(); each != replacements_.rend(); ++each)
        numbers[each->first] = numbers[each->second];
    // In place, since the words are the largest array of a load.
    for (Id word = 0; word < words.size(); ++word) {
        for (Id place = 0; (place = places[word]) != word; std::swap(places[word], places[place]))
            std::swap(words[word], words[place]);
    }
    words.resize(kept);
    return numbers;
}

void WordTableBuilder::index_titles() {
    table_.title_lists_ = Groups<Id>(title_cells_.size(), titles_of_cells_);
    std::vector<std::pair<Id, Id>> pairs;
    pairs.reserve(table_.size());
    for (Id word = 0; word < table_.size(); ++word) {
        for (const Id title : table_.titles_of(word)) pairs.emplace_back(title, word);
    }
    table_.title_words_ = Groups<Id>(table_.titles.size(), pairs);

    std::vector<std::pair<Id, TitleRun>> runs;
    for (Id title = 0; title < table_.titles.size(); ++title) {
        Id position = table_.title_words_.start(title);
        for (const Id word : table_.title_words_[title]) {
            const Id kind = table_[word].kind;
            if (runs.empty() || runs.back().first != title || runs.back().second.kind != kind) {
                runs.push_back({title, {kind, position, position}});
            }
            runs.back().second.end = ++position;
        }
    }
    table_.runs_ = Groups<TitleRun>(table_.titles.size(), runs);
}

WordTable WordTableBuilder::finish() {
    const std::vector<Id> numbers = sort_by_kind();
    for (Id& word : table_.word_of_key_) word = word == no_id ? no_id : numbers[word];
    // Of two stems that fit equally the first is heard, and it should be the later row.
    std::reverse(stems_.begin(), stems_.end());
    for (auto& [key, stem] : stems_) stem.word = numbers[stem.word];
    if (!stems_.empty()) table_.stems_ = Groups<WordTable::Spelling>(table_.word_of_key_.size(), stems_);
    table_.index_.finish();
    index_titles();

    std::vector<std::pair<Id, Id>> by_genre;
    std::vector<std::pair<Id, Id>> by_pos;
    for (Id kind = 0; kind < table_.kinds_.size(); ++kind) {
        const WordKind& words = table_.kinds_[kind];
        if (words.begin == words.end) continue;
        by_genre.emplace_back(words.genre, kind);
        by_pos.emplace_back(words.pos, kind);
    }
    table_.genre_kinds_ = Groups<Id>(table_.genres.size(), by_genre);
    table_.pos_kinds_ = Groups<Id>(table_.parts_of_speech.size(), by_pos);
    return std::move(table_);
}

}  // namespace kibun
