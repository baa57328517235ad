// The cheapest path through a lattice of words, by Viterbi's algorithm, as in MeCab and on its costs.
//
// From each letter that a path reaches, the candidates are the lexicon's entries, the ghost's table words, and a guess
// at an unknown word. A path costs the sum of its words and of the connections between neighbours. Only the cheapest
// path for each end and connection is kept, and words have a greatest length, so the work is linear.
//
// Casual spelling is matched here and not rewritten first: at a small cost a drawn-out letter is skipped (ねむーい) or
// read as a vowel (ありがとー), and a word is taken in the other kana (すまほ, ムリ).
#include "hearing/japanese/tokeniser.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "hearing/japanese/letters.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun::japanese {
namespace {

constexpr Id longest_guess = 24;
constexpr int most_liberties = 3;
constexpr int skip_cost = 2000;
constexpr int vowel_cost = 700;
constexpr int trailing_cost = 300;
/// No connection makes up for being this far behind the best path to the same letter.
constexpr int beam = 24000;
constexpr int near_miss_cost = 13000;

/// Long enough that one wrong letter leaves no doubt.
constexpr std::array<std::u32string_view, 14> set_phrases{
    U"こんにちは",           U"こんばんは",       U"おはようございます", U"おやすみなさい", U"ありがとう",
    U"ありがとうございます", U"ごめんなさい",     U"おつかれさま",       U"はじめまして",   U"いただきます",
    U"ごちそうさま",         U"いってらっしゃい", U"おかえりなさい",     U"さようなら"};

bool one_slip_apart(std::u32string_view a, std::u32string_view b) {
    const bool is_long = b.size() >= 7 && a.starts_with(b.substr(0, 5)) && !b.starts_with(U"いって");
    while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    // Two keys swapped in romaji change two kana.
    return (a.size() <= 1 && b.size() <= 1) || (is_long && a.size() == 2 && b.size() == 2) ||
           (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

/// A short run of hiragana turns up by accident.
int kana_cost(Id length) {
    return length <= 1 ? 20000 : length == 2 ? 12500 : length == 3 ? 10000 : 8000;
}

bool is_all_kana(std::string_view folded) {
    for (std::size_t position = 0; position < folded.size();) {
        if (const char32_t c = next_char(folded, position); !is_hiragana(c) && c != U'ー') return false;
    }
    return true;
}

enum class Script { mark, hiragana, katakana, kanji, digit, other };

Script script_of(const Letter& letter) {
    if (letter.c == 0) return Script::mark;
    if (letter.katakana) return Script::katakana;
    if (is_hiragana(letter.c) || letter.c == U'ー') return Script::hiragana;
    if (is_kanji(letter.c)) return Script::kanji;
    return is_digit(letter.c) || letter.c == '.' || letter.c == ',' || letter.c == ':' || letter.c == '/'
               ? Script::digit
               : Script::other;
}

struct Node {
    Id begin = 0;  ///< Letters.
    Id end = 0;
    Connection connection = 0;
    Id entry = no_id;
    Id word = no_id;  ///< Of the tables.
    Id stem_end = 0;
    const Paradigm* paradigm = nullptr;
    const Ending* ending = nullptr;
    Id homographs_end = 0;
    std::int64_t total = 0;
    Id previous = no_id;
    Id sibling = no_id;  ///< The next that ends at the same letter.
};

class Lattice {
public:
    Lattice(const FoldedText& text, std::vector<Letter> letters, const Lexicon& lexicon, const WordTable& words)
        : text_(text),
          letters_(std::move(letters)),
          lexicon_(lexicon),
          words_(words),
          size_(to_id(letters_.size())),
          last_at_(size_ + 1, no_id),
          best_at_(size_ + 1, std::numeric_limits<std::int64_t>::max()) {}

    Morphemes search() {
        nodes_.reserve(std::size_t{size_} * 6 + 1);
        arrivals_.reserve(64);
        known_ends_.reserve(16);
        nodes_.push_back({0, 0, lexicon_.named().stop});
        last_at_[0] = 0;
        const std::vector<WordTable::Occurrence> occurrences = words_.occurrences(text_.folded());
        auto occurrence = occurrences.begin();
        for (start_ = 0; start_ < size_; ++start_) {
            if (last_at_[start_] == no_id) continue;
            arrivals_.clear();
            longest_known_ = start_;
            known_ends_.clear();
            if (letters_[start_].c != 0) walk(lexicon_.all(), start_, 0, 0);
            for (; occurrence != occurrences.end() && occurrence->begin <= letters_[start_].begin; ++occurrence) {
                if (occurrence->begin == letters_[start_].begin) offer_table_word(*occurrence);
            }
            offer_near_miss();
            offer_guesses();
        }
        arrivals_.clear();
        Morphemes tokens;
        tokens.all.reserve(size_ / 2 + 1);
        for (Id node = arrival(lexicon_.named().stop).node; node != 0; node = nodes_[node].previous)
            tokens.all.push_back(morpheme_of(nodes_[node]));
        std::reverse(tokens.all.begin(), tokens.all.end());
        return tokens;
    }

    std::size_t steps = 0;

private:
    struct Arrival {
        Connection connection;
        Id node;
        std::int64_t total;
    };

    /// The cheapest way to begin a word with this connection at `start_`.
    Arrival arrival(Connection connection) {
        for (const Arrival& known : arrivals_) {
            if (known.connection == connection) return known;
        }
        Arrival best{connection, 0, std::numeric_limits<std::int64_t>::max()};
        for (Id node = last_at_[start_]; node != no_id; node = nodes_[node].sibling) {
            const std::int64_t total = nodes_[node].total + lexicon_.cost(nodes_[node].connection, connection);
            if (total < best.total) best = {connection, node, total};
            ++steps;
        }
        return arrivals_.emplace_back(best);
    }

    void place(Node node) {
        if (node.total - beam > best_at_[node.end]) return;
        best_at_[node.end] = std::min(best_at_[node.end], node.total);
        for (Id rival = last_at_[node.end]; rival != no_id; rival = nodes_[rival].sibling) {
            if (nodes_[rival].connection != node.connection) continue;
            node.sibling = nodes_[rival].sibling;
            if (node.total < nodes_[rival].total) nodes_[rival] = node;
            return;
        }
        node.sibling = std::exchange(last_at_[node.end], to_id(nodes_.size()));
        nodes_.push_back(node);
    }

    /// Also offers it with the letters that draw out its end.
    void offer(Node node, int cost) {
        const Arrival from = arrival(node.connection);
        node.previous = from.node;
        node.total = from.total + cost;
        place(node);
        for (int taken = 0; taken < most_liberties && node.end < size_ && letters_[node.end].stretch; ++taken) {
            const Letter& letter = letters_[node.end++];
            const bool in_word = node.end < size_ && letters_[node.end].c != 0 && !letters_[node.end].stretch;
            if (letter.c == U'っ' && in_word && is_hiragana(letters_[node.end].c)) return;
            node.total += letters_[node.end - 2].katakana && in_word ? skip_cost * 2 : trailing_cost;
            place(node);
        }
    }

    /// The letter that a drawn-out one may stand for: おお or おう, ええ or えい.
    static std::array<char32_t, 2> vowels_of(const Letter& letter) {
        const char32_t second = letter.vowel == U'お' ? U'う' : letter.vowel == U'え' ? U'い' : 0;
        return {letter.vowel == letter.c ? 0 : letter.vowel, letter.c == U'ー' || letter.c == U'ぉ' ? second : 0};
    }

    void walk(Lexicon::Range range, Id position, int cost, int liberties) {
        if (position >= size_) return;
        const Letter& letter = letters_[position];
        const auto step = [&](char32_t c, int extra) {
            const Lexicon::Range next = lexicon_.narrow(range, c);
            ++steps;
            if (next.empty()) return;
            offer_entries(next, position + 1, cost + extra);
            walk(next, position + 1, cost + extra, liberties + (extra > 0 ? 1 : 0));
        };
        step(letter.c, 0);
        if (!letter.stretch || range.depth == 0 || liberties == most_liberties) return;
        const int weight = letters_[position - 1].katakana ? 6 : 1;
        for (const char32_t vowel : vowels_of(letter)) {
            if (vowel != 0) step(vowel, vowel_cost * weight);
        }
        walk(range, position + 1, cost + skip_cost * weight * (letter.c == U'っ' ? 3 : 1), liberties + 1);
    }

    [[nodiscard]] bool cuts_katakana(Id position) const {
        if (position == 0 || position >= size_) return false;
        const bool before = letters_[position - 1].katakana ||
                            (position > 1 && letters_[position - 1].c == U'ー' && letters_[position - 2].katakana);
        return before && letters_[position].katakana;
    }

    [[nodiscard]] bool cuts_latin(Id position) const {
        return position > 0 && position < size_ && is_ascii_letter(letters_[position - 1].c) &&
               is_ascii_letter(letters_[position].c);
    }

    void offer_entries(Lexicon::Range entries, Id end, int cost) {
        if (entries.begin == entries.complete_end || cuts_latin(end)) return;
        unsigned typed = 0;
        for (Id index = start_; index < std::min(end, start_ + 8); ++index)
            typed |= letters_[index].katakana ? 1U << (index - start_) : 0;
        for (Id index = entries.begin; index < entries.complete_end; ++index) {
            const Entry entry = lexicon_.entry(index);
            int own = entry.cost;
            if (entry.katakana != typed) {
                if (!entry.either_script || cuts_katakana(start_) || (cuts_katakana(end) && entry.paradigm == nullptr))
                    continue;
                own = typed == 0 ? std::max(own, kana_cost(entries.depth) + 1500)
                                 : own + (entry.cost < kana_cost(entries.depth) ? 2500 : 500);
            } else if (cuts_katakana(end) || cuts_katakana(start_)) {
                own += entries.depth <= 2 ? skip_cost * 4 : skip_cost;
            }
            Node node{start_, end, entry.connection, index, no_id, end, entry.paradigm};
            node.homographs_end = entries.complete_end;
            if (entry.paradigm != nullptr) {
                offer_endings(node, own + cost);
            } else {
                longest_known_ = std::max(longest_known_, end);
                if (entry.katakana == typed && lexicon_.class_of(entry.connection) <= Class::pronoun)
                    known_ends_.push_back(end);
                offer(node, own + cost);
            }
        }
    }

    void offer_endings(Node node, int cost) {
        const Letter* const next = node.stem_end < size_ ? &letters_[node.stem_end] : nullptr;
        for (const Ending& ending : node.paradigm->endings) {
            if (!ending.letters.empty() && (next == nullptr || (next->c != ending.letters[0] && !next->stretch)))
                continue;
            Id position = node.stem_end;
            int extra = 0;
            const auto take = [&](char32_t wanted) {
                if (position < size_ && letters_[position].c != wanted && letters_[position].stretch) {
                    const std::array vowels = vowels_of(letters_[position++]);
                    const bool as_vowel = vowels[0] == wanted || vowels[1] == wanted;
                    extra += as_vowel ? vowel_cost : skip_cost;
                    if (as_vowel) return true;
                }
                if (position < size_ && letters_[position].katakana) extra += vowel_cost;
                return position < size_ && letters_[position++].c == wanted;
            };
            if (!std::all_of(ending.letters.begin(), ending.letters.end(), take) || cuts_katakana(position)) continue;
            node.end = position;
            node.connection = ending.connection;
            node.ending = &ending;
            longest_known_ = std::max(longest_known_, position);
            offer(node, cost + extra);
        }
    }

    /// 腹が立つ and 消えたい are better parsed as their words, and are found among those afterwards. タピる is not.
    bool is_new_word(const WordTable::Occurrence& found) {
        std::string spelling(text_.original(found.begin, found.end));
        const auto [verdict, added] = new_words_.try_emplace(spelling += found.ending);
        if (!added) return verdict->second;
        static const WordTable no_words;
        const FoldedText word(spelling);
        const Morphemes parts = Lattice(word, letters_of(word), lexicon_, no_words).search();
        const Morpheme& first = parts[0];
        const bool by_accident = parts.size() > 1 && count_chars(first.text) == 1 && first.text == first.reading &&
                                 !first.is(Class::verb, Class::prefix, Class::copula) &&
                                 !parts[1].is(Class::auxiliary, Class::copula);
        verdict->second = by_accident || std::any_of(parts.all.begin(), parts.all.end(),
                                                     [](const Morpheme& each) { return !each.known; });
        return verdict->second;
    }

    void offer_table_word(const WordTable::Occurrence& found) {
        Id end = start_;
        bool all_hiragana = true;

        for (; end < size_ && letters_[end].begin < found.end; ++end) {
            all_hiragana = all_hiragana && script_of(letters_[end]) == Script::hiragana;
        }
        if (end == start_ || letters_[end - 1].end != found.end || cuts_latin(end) || cuts_katakana(end) ||
            cuts_katakana(start_))
            return;
        if (letters_[start_].c == 0 && end == start_ + 1) return;
        if (!found.ending.empty() &&
            (end == size_ || script_of(letters_[end]) != Script::hiragana || longest_known_ > end))
            return;
        const WordKind& kind = words_.kind_of(found.word);
        const std::string_view pos = words_.parts_of_speech.folded(kind.pos);
        const Lexicon::Named& named = lexicon_.named();
        const bool is_noun = pos.ends_with("名詞") || pos.ends_with("noun");
        // Most runs of hiragana are grammar, which a mere variant of some word must not take over.
        if (!is_noun && all_hiragana && found.ending.empty() &&
            words_.text(found.word) != text_.original(found.begin, found.end))
            return;
        if (is_noun ? std::find(known_ends_.begin(), known_ends_.end(), end) != known_ends_.end() : !is_new_word(found))
            return;
        const int cost = all_hiragana ? kana_cost(end - start_) + 1000 : 7500;
        Node node{start_, end, named.noun, no_id, found.word, end};
        const bool is_na = among(pos, "形容動詞 な形容詞");
        if (found.ending.empty() && !is_na) {
            if (kind.word_class == WordClass::verb || kind.word_class == WordClass::adjective) return;
            node.connection = among(pos, "感動詞 interjection") ? named.interjection
                              : among(pos, "副詞 adverb")       ? named.adverb
                                                                : named.noun;
            offer(node, cost);
        } else if (found.ending == "する") {
            node.connection = named.verbal_noun;
            offer(node, cost);
        } else if (!all_hiragana || end - start_ > 1) {
            for (const Paradigm* model : lexicon_.models()) {
                node.paradigm = model;
                if (model->plain == found.ending) offer_endings(node, cost + 1500);
            }
        }
    }

    /// A greeting with one letter wrong, if it is all that stands between two marks.
    void offer_near_miss() {
        if (start_ > 0 && letters_[start_ - 1].c != 0) return;
        std::u32string typed;
        Id end = start_;
        for (; end < size_ && letters_[end].c != 0 && typed.size() < longest_guess; ++end) {
            if (letters_[end].c != U'ー') typed += letters_[end].c;
        }
        if (typed.size() < 4 || typed.size() > 11) return;
        for (const std::u32string_view phrase : set_phrases) {
            if (!one_slip_apart(typed, phrase)) continue;
            Lexicon::Range range = lexicon_.all();
            for (const char32_t c : phrase) range = lexicon_.narrow(range, c);

            const Connection interjection = lexicon_.named().interjection;
            for (Id index = range.begin; index < range.complete_end; ++index) {
                if (lexicon_.entry(index).connection == interjection)
                    offer({start_, end, interjection, index}, near_miss_cost);
            }
        }
    }

    /// The costs are those that JUMAN gives to unknown words. Every letter has a guess, so a path always gets through.
    void offer_guesses() {
        const Lexicon::Named& named = lexicon_.named();
        const Letter& first = letters_[start_];
        const Script script = script_of(first);
        const auto guess = [&](Id end, Connection connection, int cost) { offer({start_, end, connection}, cost); };
        if (script == Script::mark) {
            const Class kind = first.mark;
            guess(start_ + 1,
                  kind == Class::comma     ? named.comma
                  : kind == Class::opening ? named.opening
                  : kind == Class::closing ? named.closing
                                           : named.stop,
                  0);
            return;
        }
        Id end = start_ + 1;
        const auto continues = [&](const Letter& next) {
            return script_of(next) == script || (script == Script::katakana && next.c == U'ー') ||
                   (script == Script::other && is_digit(next.c));
        };
        while (end < size_ && end - start_ < longest_guess && continues(letters_[end])) ++end;
        if (script == Script::digit) {
            guess(end, named.number, 9000);
        } else if (script == Script::katakana || script == Script::other) {
            guess(end, named.noun, 8700);
            guess(end, named.verbal_noun, 11000);
        } else if (script == Script::hiragana) {
            const bool in_word = start_ > 0 && script_of(letters_[start_ - 1]) == Script::kanji;
            const Id most = first.stretch || in_word || first.c == U'を' ? 1 : 5;
            for (Id length = 1; length <= std::min(end - start_, most); ++length)
                guess(start_ + length, named.noun, 15000 + 2500 * static_cast<int>(length));
        } else if (longest_known_ == start_) {
            for (Id length = 1; length <= std::min<Id>(end - start_, 2); ++length)
                guess(start_ + length, named.noun, 8300);
        }
    }

    void describe_entry(const Node& node, const std::string& ending, Morpheme& token) const {
        const Meaning meaning = lexicon_.meaning(node.entry);
        const Entry entry = lexicon_.entry(node.entry);
        const std::string key = lexicon_.key(node.entry);
        if (!meaning.lemma.empty()) token.lemma = meaning.lemma;
        token.text = key + ending;
        token.base = node.paradigm != nullptr   ? key + node.paradigm->plain
                     : token.form == Form::none ? key
                                                : fold(token.lemma);
        token.reading = meaning.reading.empty() ? "" : std::string(meaning.reading) + ending;
        token.alias = meaning.alias;
        token.genre = meaning.genre;
        token.title = meaning.title;
        token.potential = entry.potential;
        if (token.is_particle() || token.is(Class::auxiliary, Class::copula, Class::interjection)) return;
        for (Id index = node.entry + 1; index < node.homographs_end; ++index) {
            const Entry other = lexicon_.entry(index);
            const bool alike = other.paradigm == entry.paradigm && other.katakana == entry.katakana &&
                               other.connection == entry.connection;
            const std::string_view lemma = alike ? lexicon_.meaning(index).lemma : "";
            if (!lemma.empty() && lemma != token.lemma) token.homonyms.emplace_back(lemma);
        }
    }

    [[nodiscard]] Morpheme morpheme_of(const Node& node) const {
        Morpheme token{letters_[node.begin].begin, letters_[node.end - 1].end, lexicon_.class_of(node.connection),
                       lexicon_.form_of(node.connection)};
        token.text = token.base = text_.folded().substr(token.begin, token.end - token.begin);
        token.lemma = text_.original(token.begin, token.end);
        const std::string ending = node.ending == nullptr ? "" : node.ending->text;
        if (node.entry != no_id) {
            describe_entry(node, ending, token);
        } else if (node.word != no_id) {
            const std::string stem(text_.folded().substr(token.begin, letters_[node.stem_end - 1].end - token.begin));
            token.text = stem + ending;
            token.base = stem + (node.paradigm == nullptr ? "" : node.paradigm->plain);
            token.lemma = token.is(Class::verbal_noun) ? token.lemma : words_.text(node.word);
        } else if (letters_[node.begin].c == 0) {
            token.lemma = letters_[node.begin].mark_lemma;
        } else {
            token.known = token.is(Class::number);
        }
        if (is_all_kana(token.text)) token.reading = token.text;
        return token;
    }

    const FoldedText& text_;
    std::vector<Letter> letters_;
    const Lexicon& lexicon_;
    const WordTable& words_;
    Id size_;
    std::vector<Id> last_at_;  ///< For each position, the newest node that ends there.
    std::vector<std::int64_t> best_at_;
    std::vector<Node> nodes_;
    Id start_ = 0;
    Id longest_known_ = 0;        ///< Where the longest word from `start_` ends.
    std::vector<Id> known_ends_;  ///< Of the nouns from `start_`.
    std::vector<Arrival> arrivals_;
    std::map<std::string, bool> new_words_;
};

/// With the IME off: ohayou, nemui. Most Latin words are names or English, so only a greeting or a predicate counts.
Morphemes tokenise_romaji(const FoldedText& text, const Lexicon& lexicon, const WordTable& words) {
    constexpr std::size_t shortest = 5;
    if (text.folded().size() < shortest || text.folded().size() > longest_guess || words.find(text.folded()) != no_id)
        return {};
    Morphemes tokens = Lattice(text, romaji_letters_of(text.folded()), lexicon, words).search();
    const Morpheme& first = tokens[0];
    const bool says_something =
        first.is(Class::interjection) || (first.is(Class::adjective, Class::verb) && first.in(Form::plain, Form::past));
    return tokens.size() == 1 && says_something ? tokens : Morphemes{};
}

}  // namespace

Morphemes tokenise(const FoldedText& text, const Lexicon& lexicon, const WordTable& words, std::size_t* steps) {
    if (is_ascii_letter(char_at(text.folded(), 0))) {
        if (Morphemes tokens = tokenise_romaji(text, lexicon, words); tokens.size() > 0) return tokens;
    }
    Lattice lattice(text, letters_of(text), lexicon, words);
    Morphemes tokens = lattice.search();
    if (steps != nullptr) *steps += lattice.steps;
    return tokens;
}

}  // namespace kibun::japanese
