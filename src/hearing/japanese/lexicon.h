// The compiled lexicon, which lexicon/build.py writes.
//
// The file is kept whole in memory and no handle stays open, so an update can replace it while the ghost runs. Entries
// are decoded only when they are looked at. They are sorted by key, and a search narrows a range of them letter by
// letter, as it would walk a trie. Every offset is checked where it is used, so no bytes can lead outside the file.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "hearing/japanese/morpheme.h"

namespace kibun::japanese {

/// A part of speech in one form. The cost of two words in a row depends only on their connections.
using Connection = std::uint16_t;

struct Ending {
    std::u32string letters;
    std::string text;
    Connection connection;
};

struct Paradigm {
    std::vector<Ending> endings;
    std::string plain;  ///< The ending of the dictionary form. A na-adjective has none.
    Class kind = Class::verb;
};

struct Entry {
    const Paradigm* paradigm;  ///< If it has one, the key is a stem.
    Connection connection;
    int cost;
    std::uint8_t katakana;  ///< A bit for each of the first eight letters.
    bool either_script;
    bool game_noun;
    bool potential;
};

struct Meaning {
    std::string_view lemma;    ///< Empty if it is the word as typed.
    std::string_view reading;  ///< Of the key.
    std::string_view alias;
    std::string_view genre;
    std::string_view title;
};

class BrokenLexicon : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Lexicon {
public:
    /// The entries whose keys begin with the same `depth` letters.
    struct Range {
        Id begin;
        Id end;
        Id depth;
        Id complete_end;  ///< Up to here their keys have no more letters, and the cheapest is first.

        [[nodiscard]] bool empty() const { return begin >= end; }
    };

    /// Connections for what has no entry.
    struct Named {
        Connection stop, comma, opening, closing, noun, verbal_noun, name, number, adverb, interjection;
    };

    /// Throws BrokenLexicon.
    explicit Lexicon(std::string bytes);
    Lexicon(const Lexicon&) = delete;
    Lexicon& operator=(const Lexicon&) = delete;
    ~Lexicon() = default;

    /// What the file holds after its magic number, given all that follows that place.
    static std::uint64_t checksum(std::string_view body);
    static constexpr std::size_t body_start = 16;

    [[nodiscard]] Range all() const { return {0, to_id(entries_.size() / entry_bytes), 0, 0}; }
    [[nodiscard]] Range narrow(Range range, char32_t wanted) const;

    [[nodiscard]] Entry entry(Id index) const;
    [[nodiscard]] std::string key(Id index) const;
    [[nodiscard]] Meaning meaning(Id index) const;

    [[nodiscard]] int cost(Connection left, Connection right) const {
        const char* at = matrix_.data() + (std::size_t{right} * grammar_.size() + left) * 2;
        return static_cast<std::int16_t>(static_cast<unsigned char>(at[0]) | static_cast<unsigned char>(at[1]) << 8);
    }
    [[nodiscard]] Class class_of(Connection connection) const { return grammar_[connection].first; }
    [[nodiscard]] Form form_of(Connection connection) const { return grammar_[connection].second; }
    [[nodiscard]] const Named& named() const { return named_; }
    /// The paradigms by which new words inflect.
    [[nodiscard]] std::span<const Paradigm* const> models() const { return models_; }

private:
    static constexpr std::size_t entry_bytes = 16;

    [[nodiscard]] Range search(Range range, char32_t wanted) const;
    void read_grammar(std::string_view text);
    void read_grammar_line(const std::vector<std::string_view>& cells, std::vector<Id>& models);
    [[nodiscard]] std::uint32_t field(Id index, std::size_t offset, std::size_t size) const;
    /// 0 past the end of the key.
    [[nodiscard]] char32_t letter(Id index, Id depth) const;

    std::string bytes_;
    std::string_view matrix_;
    std::string_view keys_;
    std::string_view lemmas_;
    std::string_view entries_;
    std::vector<std::pair<Class, Form>> grammar_;
    std::vector<Paradigm> paradigms_;
    std::vector<const Paradigm*> models_;
    std::vector<std::pair<std::string_view, std::string_view>> senses_;
    Named named_{};

    /// The first letters of a key narrow a wide range, all over the file, and the same ones recur. So a Lexicon is for
    /// one thread at a time.
    struct Narrowed {
        std::uint64_t question = 0;
        Range answer{};
    };
    mutable std::vector<Narrowed> recent_ = std::vector<Narrowed>(std::size_t{1} << 14);
};

}  // namespace kibun::japanese
