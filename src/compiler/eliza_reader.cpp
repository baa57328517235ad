#include "compiler/eliza_reader.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "base/problems/blocks.h"
#include "base/problems/eliza.h"
#include "base/problems/files.h"
#include "base/problems/language.h"
#include "syntax/slot.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// In the order of `eliza_line_names`.
enum class ElizaLine { initial, final, quit, pre, post, synon, key, decomp, reasmb, reasm_for_memory };

/// The script of 1966 is all lists in brackets, with no `key:` line.
bool is_bracket_script(std::string_view text) {
    int bracketed = 0;
    while (!text.empty()) {
        const std::string line = fold(trim(take_line(text)));
        if (line.starts_with("key:") || line.starts_with("decomp:")) return false;
        bracketed += line.starts_with('(') ? 1 : 0;
    }
    return bracketed >= 2;
}

class ElizaReader {
public:
    ElizaReader(Builder& builder, SpeechCompiler& speech)
        : builder_(builder), speech_(speech), script_(builder.dictionary.eliza) {
        sets_.add("@term");
        sets_.add("?");
        sets_.add("@heard_focus");
    }

    void read(const Source& source) {
        key_ = no_id;
        pattern_ = Open::none;
        last_reply_ = no_id;
        LineReader lines(source);
        for (bool first = true; const std::optional<Line> line = lines.next(); first = false) {
            if (first && is_bracket_script(source.text))
                return builder_.reporter.report(problem::bracket_script, line->where());
            if (narrow(char_at(line->text, 0)) != '#') builder_.reporter.attempt([&] { read_line(*line); });
        }
    }

    void finish() {
        resolve_synonyms();
        resolve_gotos();
        report_loops();
        script_.none_key = key_names_.find("xnone");
        script_.words.finish();
        script_.pre.from.finish();
        script_.post.from.finish();
        for (auto* pairs : {&word_sets_, &set_keys_}) {
            std::sort(pairs->begin(), pairs->end());
            pairs->erase(std::unique(pairs->begin(), pairs->end()), pairs->end());
        }
        script_.sets_of_word = Groups<Id>(script_.words.keys().size(), word_sets_);
        script_.keys_of_set = Groups<Id>(sets_.size(), set_keys_);
    }

private:
    enum class Open { none, broken, replies, memories };

    struct Use {
        std::string name;
        Location where;
    };

    void read_line(const Line& line) {
        if (line.text.size() > limits::line_bytes) throw Mistake(problem::line_too_long, line.where());
        if (narrow(char_at(line.text, 0)) == '@') return add_step(syntax::AttributeLine(line));
        last_reply_ = no_id;
        const Found colon = find_symbol(line.text, ':');
        const std::string name = fold(trim(line.text.substr(0, colon.begin)));
        const auto* const known = std::find(eliza_line_names.begin(), eliza_line_names.end(), name);
        if (!colon || known == eliza_line_names.end()) {
            NearestName nearest(name);
            for (const std::string_view each : eliza_line_names) nearest.consider(each);
            // What follows a misspelt key or pattern must not join the one before it.
            if (nearest.best() == "key" || name.starts_with("key ")) key_ = no_id;
            if (key_ == no_id || nearest.best() == "decomp" || name.starts_with("decomp")) pattern_ = Open::broken;
            throw Mistake(problem::unknown_eliza_line, line.where(), shorten(line.text, 30)).suggesting(nearest.best());
        }
        const auto kind = static_cast<ElizaLine>(known - eliza_line_names.begin());
        const std::string_view text = trim(line.text.substr(colon.end));
        if (kind == ElizaLine::key) key_ = no_id;
        if (kind == ElizaLine::key || kind == ElizaLine::decomp) pattern_ = Open::broken;
        if (text.empty()) throw Mistake(problem::empty_eliza_line, line.where(), name);

        switch (kind) {
            case ElizaLine::initial: script_.initial.push_back(add_speech(line, text, 0, false)); break;
            case ElizaLine::final: script_.final.push_back(add_speech(line, text, 0, false)); break;
            case ElizaLine::quit: script_.quit.add(fold(text)); break;
            case ElizaLine::pre: add_substitution(script_.pre, text); break;
            case ElizaLine::post: add_substitution(script_.post, text); break;
            case ElizaLine::synon: add_synonym(text); break;
            case ElizaLine::key: add_key(line, text); break;
            case ElizaLine::decomp: add_pattern(line, text); break;
            case ElizaLine::reasmb: add_reply(line, text, pattern_ == Open::memories); break;
            case ElizaLine::reasm_for_memory: add_reply(line, text, true); break;
        }
    }

    /// `@do`, `@expect` and their kin belong to the reply above them, and run before its speech.
    void add_step(const syntax::AttributeLine& attribute) {
        if (pattern_ == Open::broken) return;
        attribute.check();
        if (!attribute.is_step() && !attribute.is(syntax::Attribute::action))
            throw Mistake(problem::unknown_eliza_line, attribute.line.where(), shorten(attribute.line.text, 30));
        if (last_reply_ == no_id)
            throw Mistake(problem::misplaced_eliza_line, attribute.line.where(), '@' + std::string(attribute.name),
                          "reasmb");
        const Expression step = speech_.compile_step(attribute);
        Dictionary& dictionary = builder_.dictionary;
        if (dictionary.variants[last_reply_].entry == 0)
            dictionary.variants[last_reply_].entry = builder_.add_entry({});
        dictionary.entries[dictionary.variants[last_reply_].entry].actions.push_back(step);
    }

    /// `@heard_tense=past` and `@heard_news<0`. Nothing for any other item.
    std::optional<Expression> test_in(std::string_view item, const Line& line) {
        if (!consume(item, '@') || fold(item).find_first_of("=<>") == std::string::npos) return std::nullopt;
        syntax::Expr test = syntax::parse_expression(line, item);
        if (test.kind != syntax::Expr::Kind::comparison) throw Mistake(problem::unknown_synonym, line.at(item), item);
        // There is no room for quotes in a pattern.
        if (syntax::Expr& word = test.parts[1]; word.kind == syntax::Expr::Kind::name && !constant_in(word))
            word = {syntax::Expr::Kind::text, word.source, std::string(word.source)};
        Scope scope;
        return ExpressionCompiler(builder_, scope, line, ExpressionCompiler::Use::gate).expression(test);
    }

    [[nodiscard]] bool is_test(Id set) const {
        return std::any_of(script_.tests.begin(), script_.tests.end(),
                           [&](const ElizaTest& each) { return each.set == set; });
    }

    static void add_substitution(Substitutions& table, std::string_view text) {
        const Id from = table.from.add(fold(take_word(text)));
        table.to.resize(table.from.keys().size());
        table.to[from] = text;
    }

    void add_synonym(std::string_view text) {
        std::string_view rest = text;
        std::string_view head = take_word(rest);
        // `synon: @name a b` names a set without being one of its words.
        if (consume(head, '@')) text = rest;
        const Id set = sets_.add('@' + fold(head));
        defined_.resize(sets_.size());
        defined_[set] = true;
        while (!text.empty()) word_sets_.emplace_back(script_.words.add(fold(take_word(text))), set);
    }

    /// The set for `@name`, or for one word.
    Id set_for(std::string_view item, const Line& line) {
        const std::string folded = fold(item);
        const Id set = folded == "@聞いた焦点" ? focus_set : sets_.add(folded);
        if (is_test(set)) return set;
        if (const std::optional<Expression> test = test_in(item, line)) {
            script_.tests.push_back({set, *test});
        } else if (folded.size() > 1 && folded.starts_with('@')) {
            synonym_uses_.try_emplace(set, Use{folded.substr(1), line.at(item)});
        } else if (set != question_set) {
            word_sets_.emplace_back(script_.words.add(folded), set);
        }
        return set;
    }

    void add_key(const Line& line, std::string_view text) {
        const std::size_t last = text.size() - last_word(text).size();
        const std::optional<int> rank = last > 0 ? parse_integer(text.substr(last)) : std::nullopt;
        const std::string_view name = rank ? trim(text.substr(0, last)) : text;

        key_ = key_names_.add(name);
        pattern_ = Open::none;
        if (key_ == script_.keys.size()) script_.keys.push_back({std::string(name), 0, {}, line.at(name)});
        if (rank) script_.keys[key_].rank = *rank;
        if (fold(name) != "xnone") set_keys_.emplace_back(set_for(name, line), key_);
    }

    void add_pattern(const Line& line, std::string_view text) {
        if (key_ == no_id) throw Mistake(problem::misplaced_eliza_line, line.where(), "decomp", "key");
        ElizaPattern pattern;
        pattern.text = text;
        pattern.where = line.at(text);
        pattern.japanese = has_japanese(text);
        pattern.fingerprint = hash_folded(text, key_names_.hash(key_));
        const bool memory = consume(text, '$');
        pattern.question = narrow(char_before(text, text.size())) == '?';
        if (pattern.question) text = text.substr(0, previous_position(text, text.size()));

        while (!(text = trim(text)).empty()) {
            if (consume(text, '*')) {
                pattern.items.push_back({no_id, true});
                continue;
            }
            std::size_t end = 0;
            const bool synonym = narrow(next_char(text, end)) == '@';
            while (end < text.size() &&
                   std::u32string_view(U" \t*@").find(narrow(char_at(text, end))) == std::u32string_view::npos)
                next_char(text, end);
            if (const Id set = set_for(text.substr(0, end), line); is_test(set)) {
                pattern.tests.push_back(set);
            } else {
                pattern.items.push_back({set, synonym});
            }
            text.remove_prefix(end);
        }
        if (pattern.items.empty()) pattern.items.push_back({no_id, true});
        if (pattern.items.size() > limits::pattern_items) throw Mistake(problem::pattern_too_long, pattern.where);
        script_.keys[key_].patterns.push_back(std::move(pattern));
        pattern_ = memory ? Open::memories : Open::replies;
    }

    void add_reply(const Line& line, std::string_view text, bool memory) {
        if (pattern_ == Open::broken) return;
        if (pattern_ == Open::none) throw Mistake(problem::misplaced_eliza_line, line.where(), "reasmb", "decomp");
        ElizaPattern& pattern = script_.keys[key_].patterns.back();
        answered_.push_back(pattern.where);
        if (std::string_view target = text; fold(take_word(target)) == "goto" && !target.empty() && !memory) {
            pattern.replies.push_back({no_id, to_id(gotos_.size()), line.at(target)});
            gotos_.emplace_back(target);
            return;
        }
        const auto captures = std::count_if(pattern.items.begin(), pattern.items.end(),
                                            [](const ElizaItem& item) { return item.captured; });
        const Id variant = add_speech(line, text, static_cast<std::size_t>(captures), has_japanese(pattern.text));
        pattern.japanese |= speech_.was_japanese();
        if (memory) {
            pattern.memories.push_back(variant);
        } else {
            pattern.replies.push_back({variant, no_id, line.at(text)});
        }
    }

    Id add_speech(const Line& line, std::string_view text, std::size_t captures, bool japanese_pattern) {
        speech_.open({no_id, syntax::Dialect::eliza, captures, japanese_pattern}, {});
        try {
            speech_.add_line(line, text);
        } catch (const Mistake&) {
            builder_.abandon_variant();
            throw;
        }
        return last_reply_ = builder_.end_variant(no_id, 0, hash_text(text), line.at(text));
    }

    /// A name that no `synon` defines may be a genre, a part of speech or a group.
    void resolve_synonyms() {
        defined_.resize(sets_.size());
        std::vector<std::pair<Id, Id>> kind_sets;
        for (const auto& [set, use] : synonym_uses_) {
            if (defined_[set] || set == term_set || set == focus_set) continue;
            const Id pool = builder_.pool_named(use.name);
            if (pool == no_id) {
                builder_.reporter.report(problem::unknown_synonym, use.where, use.name);
                continue;
            }
            for (const Id kind : builder_.dictionary.pools[pool].kinds) kind_sets.emplace_back(kind, set);
        }
        script_.sets_of_kind = Groups<Id>(builder_.dictionary.words.kinds().size(), kind_sets);
    }

    void resolve_gotos() {
        const auto earlier = [](Location a, Location b) {
            return std::pair(a.file, a.line) < std::pair(b.file, b.line);
        };
        for (ElizaKey& key : script_.keys) {
            for (ElizaPattern& pattern : key.patterns) {
                if (!std::binary_search(answered_.begin(), answered_.end(), pattern.where, earlier)) {
                    builder_.reporter.report(problem::pattern_without_reply, pattern.where);
                }
                for (ElizaReply& reply : pattern.replies) {
                    if (reply.variant != no_id) continue;
                    const std::string& name = gotos_[reply.target];
                    reply.target = key_names_.find(name);
                    if (reply.target != no_id) continue;
                    builder_.reporter.report(Mistake(problem::unknown_goto, reply.where, name)
                                                 .suggesting(nearest_in(key_names_, name, builder_.reporter)));
                }
                std::erase_if(pattern.replies,
                              [](const ElizaReply& reply) { return reply.variant == no_id && reply.target == no_id; });
            }
        }
    }

    /// A key is in a loop, or leads only into one, if no chain of gotos from it ever ends.
    void report_loops() {
        std::vector<std::pair<Id, Id>> callers;
        std::vector<bool> ends(script_.keys.size());
        std::vector<Id> reached;
        for (Id key = 0; key < script_.keys.size(); ++key) {
            bool speaks = false;
            const std::size_t before = callers.size();
            for (const ElizaPattern& pattern : script_.keys[key].patterns) {
                for (const ElizaReply& reply : pattern.replies) {
                    speaks |= reply.variant != no_id;
                    if (reply.variant == no_id) callers.emplace_back(reply.target, key);
                }
            }
            ends[key] = speaks || callers.size() == before;
            if (ends[key]) reached.push_back(key);
        }
        const Groups<Id> callers_of(script_.keys.size(), callers);
        for (std::size_t index = 0; index < reached.size(); ++index) {
            for (const Id caller : callers_of[reached[index]]) {
                if (!ends[caller]) reached.push_back(caller);
                ends[caller] = true;
            }
        }
        for (Id key = 0; key < script_.keys.size(); ++key) {
            if (!ends[key])
                builder_.reporter.report(problem::goto_loop, script_.keys[key].where, script_.keys[key].name);
        }
    }

    Builder& builder_;
    SpeechCompiler& speech_;
    ElizaScript& script_;
    NameTable sets_;
    std::vector<bool> defined_;
    std::map<Id, Use> synonym_uses_;
    std::vector<std::pair<Id, Id>> word_sets_;
    std::vector<std::pair<Id, Id>> set_keys_;
    Names key_names_;
    std::vector<std::string> gotos_;
    std::vector<Location> answered_;  ///< The patterns that have a reply line, good or not.
    Id key_ = no_id;
    Id last_reply_ = no_id;
    Open pattern_ = Open::none;
};

}  // namespace

void declare_eliza(Builder& builder, const Source& source) {
    std::vector<std::string_view> aliases;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) syntax::find_aliases(line->text, aliases);
    for (const std::string_view alias : aliases) builder.dictionary.aliases.add(alias);
}

void compile_eliza(Builder& builder, SpeechCompiler& speech, const std::vector<Source>& sources) {
    ElizaReader reader(builder, speech);
    for (const Source& source : sources) reader.read(source);
    reader.finish();
}

}  // namespace kibun
