// The file, in little-endian: a magic number, a checksum of the rest and a stamp of its sources (8 bytes each), the
// sizes of five sections (4 bytes each), and the sections: grammar as lines of text, the matrix of costs, keys in
// UTF-16, "lemma, reading, alias" in UTF-8, and entries. An entry is its key and its lemma (each an offset of 3 bytes
// above a length of 1), its connection or paradigm, its cost and its sense (2 each), its katakana and its flags.
#include "hearing/japanese/lexicon.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "text/characters.h"
#include "text/charset.h"
#include "text/hash.h"
#include "text/strings.h"

namespace kibun::japanese {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view lexicon_magic = "KibunLx1";
constexpr std::size_t sizes_start = 24;
constexpr std::size_t section_count = 5;
constexpr std::uint32_t inflects = 0x8000;
/// These bound the work for each letter of a message, whatever the file says.
constexpr Id most_homographs = 48;
constexpr std::size_t most_endings = 64;

constexpr std::array class_names{"noun",           "verbal_noun",   "time_noun",      "formal_noun",
                                 "adverbial_noun", "name",          "number",         "pronoun",
                                 "verb",           "adjective",     "na_adjective",   "adverb",
                                 "determiner",     "case_particle", "topic_particle", "joining_particle",
                                 "final_particle", "copula",        "auxiliary",      "counter",
                                 "suffix",         "prefix",        "conjunction",    "interjection",
                                 "comma",          "opening",       "closing",        "stop"};
static_assert(class_names.size() == static_cast<std::size_t>(Class::stop) + 1);
constexpr std::array form_names{"none",       "stem",         "plain",       "past",        "te",
                                "cha",        "continuative", "irrealis",    "conditional", "listing",
                                "volitional", "imperative",   "presumptive", "attributive"};
static_assert(form_names.size() == static_cast<std::size_t>(Form::attributive) + 1);

template <typename Number>
Number number_at(std::string_view bytes, std::size_t position) {
    Number number = 0;
    std::memcpy(&number, bytes.data() + position, sizeof number);
    return number;
}

void require(bool sound, const char* fault = "bad grammar") {
    if (!sound) throw BrokenLexicon(fault);
}

template <typename Names>
std::size_t position_among(const Names& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    require(found != names.end());
    return static_cast<std::size_t>(found - names.begin());
}

std::uint16_t number_below(std::string_view text, std::size_t limit) {
    std::uint16_t number = 0;
    require(std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() && number < limit);
    return number;
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

}  // namespace

std::uint64_t Lexicon::checksum(std::string_view body) {
    std::uint64_t sum = 0;
    std::uint64_t sum_of_sums = 0;
    const char* const end = body.data() + body.size() / 4 * 4;
    for (const char* at = body.data(); at != end; at += 4) {
        std::uint32_t word = 0;
        std::memcpy(&word, at, 4);
        sum += word;
        sum_of_sums += sum;
    }
    return sum_of_sums * 0x9E3779B1 + sum;
}

Lexicon::Lexicon(std::string bytes) : bytes_(std::move(bytes)) {
    const std::string_view file = bytes_;
    std::size_t position = sizes_start + section_count * 4;
    require(file.starts_with(lexicon_magic), "not a lexicon of this version");
    require(file.size() >= position, "cut short");
    std::array<std::string_view, section_count> sections;
    for (std::size_t index = 0; index < section_count; ++index) {
        const auto size = number_at<std::uint32_t>(file, sizes_start + index * 4);
        require(size <= file.size() - position, "cut short");
        sections[index] = file.substr(position, size);
        position += size;
    }
    require(number_at<std::uint64_t>(file, lexicon_magic.size()) == checksum(file.substr(body_start)),
            "wrong checksum");
    matrix_ = sections[1];
    keys_ = sections[2];
    lemmas_ = sections[3];
    entries_ = sections[4];
    read_grammar(sections[0]);
}

void Lexicon::read_grammar(std::string_view text) {
    require(is_utf8(text));
    std::vector<Id> models;
    std::vector<std::string_view> cells(4);
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        for (std::string_view& cell : cells) cell = take_until(line, '\t');
        read_grammar_line(cells, models);
    }
    require(!grammar_.empty() && !senses_.empty() && models.size() <= most_endings);
    require(matrix_.size() == std::uint64_t{2} * grammar_.size() * grammar_.size());
    for (const Id model : models) models_.push_back(&paradigms_[model]);
}

void Lexicon::read_grammar_line(const std::vector<std::string_view>& cells, std::vector<Id>& models) {
    if (cells[0] == "connection") {
        grammar_.emplace_back(static_cast<Class>(position_among(class_names, cells[1])),
                              static_cast<Form>(position_among(form_names, cells[2])));
    } else if (cells[0] == "named") {
        constexpr std::array names{"stop",        "comma", "opening", "closing", "noun",
                                   "verbal_noun", "name",  "number",  "adverb",  "interjection"};
        const std::array places{&named_.stop,   &named_.comma,       &named_.opening, &named_.closing,
                                &named_.noun,   &named_.verbal_noun, &named_.name,    &named_.number,
                                &named_.adverb, &named_.interjection};
        *places[position_among(names, cells[1])] = number_below(cells[2], grammar_.size());
    } else if (cells[0] == "ending") {
        const std::size_t number = number_below(cells[1], paradigms_.size() + 1);
        if (number == paradigms_.size()) paradigms_.emplace_back();
        Paradigm& paradigm = paradigms_[number];
        const Connection connection = number_below(cells[2], grammar_.size());
        paradigm.endings.push_back({to_code_points(cells[3]), std::string(cells[3]), connection});
        paradigm.kind = class_of(connection);
        if (form_of(connection) == Form::plain && paradigm.kind != Class::na_adjective) paradigm.plain = cells[3];
        require(paradigm.endings.size() <= most_endings && cells[3].size() <= most_endings);
    } else if (cells[0] == "model") {
        models.push_back(number_below(cells[1], paradigms_.size()));
    } else {
        require(cells[0] == "sense");
        senses_.emplace_back(cells[1], cells[2]);
    }
}

std::uint32_t Lexicon::field(Id index, std::size_t offset, std::size_t size) const {
    std::uint32_t number = 0;
    std::memcpy(&number, entries_.data() + std::size_t{index} * entry_bytes + offset, size);
    return number;
}

char32_t Lexicon::letter(Id index, Id depth) const {
    const std::uint32_t place = field(index, 0, 4);
    const std::size_t position = (std::size_t{place >> 8} + depth) * 2;
    return depth < (place & 0x1F) && position + 2 <= keys_.size() ? number_at<char16_t>(keys_, position) : 0;
}

Lexicon::Range Lexicon::narrow(Range range, char32_t wanted) const {
    if (range.empty() || wanted == 0) return {};
    if (range.end - range.begin < 8) return search(range, wanted);
    const std::uint64_t question = std::uint64_t{range.begin} << 32 | range.depth << 24 | wanted;
    Narrowed& known = recent_[spread(question) & (recent_.size() - 1)];
    if (known.question != question) known = {question, search(range, wanted)};
    return known.answer;
}

Lexicon::Range Lexicon::search(Range range, char32_t wanted) const {
    const auto first_from = [&](Id low, Id high, char32_t least) {
        while (low < high) {
            const Id middle = low + (high - low) / 2;
            if (letter(middle, range.depth) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    };
    const Id begin = first_from(range.begin, range.end, wanted);
    if (begin == range.end || letter(begin, range.depth) != wanted) return {};
    Range found{begin, first_from(begin, range.end, wanted + 1), range.depth + 1, begin};
    const Id last = std::min(found.end, begin + most_homographs);
    while (found.complete_end < last && letter(found.complete_end, found.depth) == 0) ++found.complete_end;
    return found;
}

Entry Lexicon::entry(Id index) const {
    const std::uint32_t link = field(index, 8, 2);
    const std::uint32_t flags = field(index, 15, 1);
    return {link >= inflects && link - inflects < paradigms_.size() ? &paradigms_[link - inflects] : nullptr,
            link < grammar_.size() ? static_cast<Connection>(link) : named_.noun,
            static_cast<std::int16_t>(field(index, 10, 2)),
            static_cast<std::uint8_t>(field(index, 14, 1)),
            (flags & 1) != 0,
            (flags & 2) != 0,
            (flags & 4) != 0};
}

std::string Lexicon::key(Id index) const {
    std::string text;
    for (Id depth = 0; letter(index, depth) != 0; ++depth) {
        const char32_t c = letter(index, depth);
        append_char(text, c >= 0xD800 && c < 0xE000 ? U'\uFFFD' : c);
    }
    return text;
}

Meaning Lexicon::meaning(Id index) const {
    const std::uint32_t place = field(index, 4, 4);
    std::string_view about = lemmas_.substr(std::min<std::size_t>(place >> 8, lemmas_.size()), place & 0xFF);
    if (!is_utf8(about)) about = {};
    const std::uint32_t sense = field(index, 12, 2);
    const auto& [genre, title] = senses_[sense < senses_.size() ? sense : 0];
    // The items of a braced list are evaluated in order.
    return {take_until(about, '\t'), take_until(about, '\t'), about, genre, title};
}

}  // namespace kibun::japanese
