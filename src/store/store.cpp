#include "store/store.h"

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/problems/running.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr std::string_view save_name = "var/save.json";

bool is_sound_save(std::string_view bytes, std::string_view /*copy*/) {
    const ParsedSave save = parse_save(bytes);
    return save.state || save.format > save_format;
}

/// People may edit these files, so anything that is text will do, unless it is the copy cut off in mid-line.
bool is_sound_text(std::string_view bytes, std::string_view copy) {
    if (!is_utf8(bytes) || bytes.find('\0') != std::string_view::npos) return false;
    if (bytes.size() >= copy.size() || !copy.starts_with(bytes)) return true;
    return !bytes.empty() && (bytes.ends_with('\n') || copy[bytes.size()] == '\r' || copy[bytes.size()] == '\n');
}

Source without_mark(std::string_view bytes) {
    take_byte_order_mark(bytes);
    return {no_id, std::string(bytes)};
}

bool is_sound_table(std::string_view bytes, std::string_view copy) {
    if (!is_sound_text(bytes, copy)) return false;
    Reporter ignored;
    const Source table = without_mark(bytes);
    return trim(table.text).empty() || read_word_rows(table, ignored, [](const WordRow&) {}).has_value();
}

bool is_sound_ini(std::string_view bytes, std::string_view copy) {
    Reporter faults;
    return is_sound_text(bytes, copy) && (!read_ini(without_mark(bytes), faults).empty() || faults.diagnostics.empty());
}

}  // namespace

Store::Store(const std::string& folder, Saving saving)
    : folder_(folder),
      saving_(saving),
      save_(folder, save_name, is_sound_save, SafeFile::IfMissing::restore, notices),
      learned_(folder, learned_name, is_sound_table, SafeFile::IfMissing::start_empty, notices),
      settings_(folder, settings_name, is_sound_ini, SafeFile::IfMissing::start_empty, notices) {}

State Store::load_state() {
    if (saving_ == Saving::none) return {};
    const std::optional<std::string> bytes = save_.read();
    access_ = bytes ? Access::open : Access::unread;
    saved_text_ = bytes ? *bytes : save_.read_copy();
    ParsedSave save = saved_text_.empty() ? ParsedSave{} : parse_save(saved_text_);
    if (save.format > save_format) {
        access_ = Access::newer;
        notices.push_back(diagnose(problem::save_too_new, save_name, std::to_string(save.format)));
    }
    saved_format_ = save.format;
    unknown_fields_ = std::move(save.unknown);
    return std::move(save.state).value_or(State{});
}

bool Store::take_lock() {
    const bool taken = lock_.try_lock(folder_);
    const Claim before = std::exchange(claim_, taken ? Claim::held : Claim::refused);
    if (!taken && before == Claim::none) notices.push_back(diagnose(problem::save_in_use, save_name));
    if (!taken) return false;
    if (before == Claim::refused) {
        // If the user has not heard of the wait, there is nothing to tell.
        const auto untold =
            std::erase_if(notices, [](const Diagnostic& each) { return each.problem == &problem::save_in_use; });
        if (untold == 0) notices.push_back(diagnose(problem::save_taken_over, save_name));
    }
    for (SafeFile* file : {&save_, &learned_, &settings_}) file->remove_leftovers();
    for (SafeFile* file : {&learned_, &settings_}) file->mirror_edits();
    if (access_ == Access::open) save_.mirror_edits();
    return true;
}

bool Store::catch_up() {
    if (saving_ == Saving::real && claim_ != Claim::held) {
        // Whoever held the lock may have saved since the load.
        if (!take_lock() || (access_ != Access::unread && save_.still_holds(saved_text_))) return false;
    } else if (access_ != Access::unread) {
        return false;
    }
    const std::optional<std::string> bytes = save_.read();
    if (bytes != saved_text_) {
        access_ = Access::unread;
        return bytes.has_value();
    }
    access_ = saved_format_ > save_format ? Access::newer : Access::open;
    return false;
}

std::optional<Diagnostic> Store::trouble() const {
    if (saving_ != Saving::real) return std::nullopt;
    if (claim_ == Claim::refused) return diagnose(problem::save_in_use, save_name);
    if (access_ == Access::newer) return diagnose(problem::save_too_new, save_name, std::to_string(saved_format_));
    for (const SafeFile* file : {&save_, &learned_, &settings_}) {
        if (file->trouble()) return file->trouble();
    }
    return std::nullopt;
}

std::optional<std::string> Store::read_overlay(SafeFile& file) {
    return saving_ == Saving::none ? std::string() : file.read();
}

std::vector<GhostFile> Store::overlay_files() {
    const auto current = [&](SafeFile& file) {
        std::optional<std::string> bytes = read_overlay(file);
        return bytes ? std::move(*bytes) : file.read_copy();
    };
    return {{std::string(settings_name), with_settings(current(settings_))},
            {std::string(learned_name), with_taught_words(current(learned_))}};
}

std::string Store::with_taught_words(const std::string& table) const {
    if (taught_.empty()) return table;
    Source source = without_mark(table);
    if (trim(source.text).empty()) source.text = std::string(standard_word_header) + "\r\n";
    std::set<std::string> words;
    for (const TaughtWord& word : taught_) words.insert(fold(word.word));

    // A word that is taught again loses its old row, so the file holds each word once.
    std::set<Id> old_rows;
    Reporter ignored;
    const WordTableLayout layout = read_word_rows(source, ignored, [&](const WordRow& row) {
                                       if (words.contains(fold(row.word))) old_rows.insert(row.where.line);
                                   }).value_or(WordTableLayout{});
    // Excel reads UTF-8 only with the mark.
    std::string result(byte_order_mark);
    Id number = 0;
    for (std::string_view rest = source.text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const bool whole_row = std::count(line.begin(), line.end(), '"') % 2 == 0;
        if (!old_rows.contains(++number) || !whole_row) result.append(line) += "\r\n";
    }
    for (const TaughtWord& word : taught_)
        result += layout.format({word.word, word.pos, word.genre, word.titles, {}, word.value, {}, {}}) + "\r\n";
    return result;
}

std::string Store::with_settings(std::string ini) const {
    for (const auto& [key, value] : changed_settings_) ini = with_setting(ini, key, value);
    return ini;
}

bool Store::teach(TaughtWord word) {
    const std::vector<TaughtWord> before = taught_;
    std::erase_if(taught_, [&](const TaughtWord& old) { return fold(old.word) == fold(word.word); });
    taught_.push_back(std::move(word));
    const std::string table = overlay_files().back().bytes;
    if (static_cast<std::size_t>(std::count(table.begin(), table.end(), '\n')) <= limits::taught_words + 1) return true;
    taught_ = before;
    return false;
}

void Store::set_parameter(std::string key, std::string value) {
    std::erase_if(changed_settings_, [&](const auto& old) { return old.first == key; });
    changed_settings_.emplace_back(std::move(key), std::move(value));
}

bool Store::has_work() const {
    return saving_ == Saving::real && (!taught_.empty() || !changed_settings_.empty() || access_ == Access::unread ||
                                       save_.needs_repair() || learned_.needs_repair() || settings_.needs_repair());
}

bool Store::flush_state(const State& state) {
    if (access_ != Access::open) return access_ == Access::newer;
    WrittenSave save = write_save(state, unknown_fields_);
    if (save.bytes == saved_text_ && !save_.needs_repair()) return true;
    // An older release cannot open what comes next, so the last save that it can is kept for it.
    if (save.format > saved_format_ && !saved_text_.empty())
        save_.keep_first(".format-" + std::to_string(saved_format_), saved_text_);
    if (!save_.write(save.bytes)) return false;
    saved_text_ = std::move(save.bytes);
    saved_format_ = save.format;
    return true;
}

bool Store::flush(const State& state) {
    if (saving_ != Saving::real) return true;
    if (claim_ != Claim::held) return false;
    // These two are read again first, in case someone has edited them since the load.
    const auto update = [](SafeFile& file, auto& waiting, const auto& apply) {
        file.mirror_edits();
        if (waiting.empty() && !file.needs_repair()) return true;
        const std::optional<std::string> old = file.read();
        if (!old) return false;
        const std::string text = apply(*old);
        if ((text != *old || file.needs_repair()) && !file.write(text)) return false;
        waiting.clear();
        return true;
    };
    const bool words = update(learned_, taught_, [&](const std::string& old) { return with_taught_words(old); });
    const bool settings =
        update(settings_, changed_settings_, [&](const std::string& old) { return with_settings(old); });
    return flush_state(state) && words && settings;
}

}  // namespace kibun
