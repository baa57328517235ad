// The text up to the cursor is marked with one more letter at its end. The mark of that letter says what may stand
// there.
#include "analysis/editing/completion.h"

#include <algorithm>
#include <set>

#include "analysis/editing/manual.h"
#include "analysis/editing/marker.h"
#include "analysis/known_events.h"
#include "compiler/eliza_reader.h"
#include "compiler/word_rows.h"
#include "dictionary/block_names.h"
#include "dictionary/builtins.h"
#include "rehearsal/test_file.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

enum Rank : int { nearest_rank, own_rank, kibun_rank, other_language_rank, standard_rank, rank_count };

class Completer {
public:
    Completer(Draft& draft, const Document& document, const std::vector<Mark>& marks, const Mark& mark, Span typed)
        : draft_(draft),
          ghost_(draft.ghost_around(document.name(), typed.line)),
          dictionary_(ghost_.dictionary),
          document_(document),
          marks_(marks),
          mark_(mark),
          typed_(fold(document.text_of(typed))),
          lead_(document.line(typed.line).substr(0, typed.begin)) {}

    std::vector<Candidate> run() {
        add_wanted();
        std::stable_sort(found_.begin(), found_.end(),
                         [](const Candidate& a, const Candidate& b) { return a.rank < b.rank; });
        return std::move(found_);
    }

private:
    void add_wanted() {
        const WordTable& words = dictionary_.words;
        switch (mark_.wanted) {
            case Wanted::nothing: return;
            case Wanted::header:
            case Wanted::event: add_blocks(); return add_events();
            case Wanted::detail: return add_details();
            case Wanted::block: return add_blocks();
            case Wanted::slot:
                add_variables();
                add_pools();
                add_blocks();
                add_builtins();
                return add_functions();
            case Wanted::value:
                add_variables();
                add_builtins();
                return add_functions();
            case Wanted::variable: add_variables(); return add_builtins();
            case Wanted::pool: return add_pools();
            case Wanted::genre: return add_all(words.genres, Role::genre);
            case Wanted::pos: return add_all(words.parts_of_speech, Role::pos);
            case Wanted::title: return add_all(words.titles, Role::title);
            case Wanted::id: return add_all(dictionary_.ids, Role::id);
            case Wanted::stimulus: return add_all(dictionary_.stimulus_names, Role::stimulus);
            case Wanted::gauge: return add_gauges(gauge_count);
            case Wanted::feeling: return add_gauges(feeling_count);
            case Wanted::speaker: return add_speakers();
            case Wanted::face: add_faces(); return add_surfaces();
            case Wanted::surface: return add_surfaces();
            case Wanted::style: return add_styles();
            case Wanted::attribute: return add_attributes();
            case Wanted::option: return add_options();
            case Wanted::parameter: return add_parameters();
            case Wanted::column:
                for (const Bilingual& name : word_column_names) add_both(name, Role::column);
                return;
            case Wanted::eliza_line:
                for (const std::string_view name : eliza_line_names)
                    add(name, {Role::eliza_line, std::string(name)}, kibun_rank, ": ");
                return;
            case Wanted::eliza_key:
                for (const ElizaKey& key : dictionary_.eliza.keys) add(key.name, {Role::eliza_key}, own_rank);
                return;
            case Wanted::eliza_set: add_all(synonyms_of(ghost_), Role::synonym); return add_pools();
            case Wanted::test_step:
                for (const Bilingual& name : step_names()) add_both(name, Role::test_step);
                return;
        }
    }

    void add(std::string_view name, Symbol symbol, int rank, std::string_view ending = {}) {
        std::string folded = fold(name);
        const std::size_t at = folded.find(typed_);
        // The standard dictionaries have thousands of names, which would bury the author's.
        const bool wanted =
            at == 0 ? !typed_.empty() || rank != standard_rank : at != std::string::npos && rank != standard_rank;
        if (!wanted || name.empty() || !seen_.emplace(folded, ending).second) return;
        if (symbol.key.empty()) symbol.key = std::move(folded);
        found_.push_back(
            {std::string(name), std::move(symbol), std::string(ending), rank + (at == 0 ? 0 : rank_count)});
    }

    void add_both(Bilingual name, Role role, std::string_view ending = {}) {
        const Symbol symbol{role, fold(name.en)};
        add(name.in(draft_.language()), symbol, kibun_rank, ending);
        add(draft_.language() == Language::ja ? name.en : name.ja, symbol, other_language_rank, ending);
    }

    void add_all(const Names& names, Role role) {
        // While a table is typed, each half-written name in it is a name too.
        for (Id id = 0; id < names.size(); ++id) {
            if (!mark_.declares || names.folded(id) != typed_) add(names[id], {role}, own_rank);
        }
    }

    [[nodiscard]] int rank_at(Location where) const {
        return dictionary_.is_standard(where.file) && !is_standard_file(document_.name()) ? standard_rank : own_rank;
    }

    void add_blocks() {
        for (Id block = 0; block < dictionary_.blocks.size(); ++block) {
            const std::string& name = dictionary_.block_names[block];
            const std::span<const Id> variants = dictionary_.block_variants[block];
            int rank = rank_at(dictionary_.blocks[block].where);
            for (std::size_t index = 0; index < variants.size() && rank != own_rank; ++index)
                rank = rank_at(dictionary_.variants[variants[index]].where);
            const bool being_typed =
                mark_.declares && variants.size() <= 1 && dictionary_.block_names.folded(block) == typed_;
            if (being_typed || name == block_name::variables) continue;
            const bool reserved = is_called_by_engine(name);
            if (!reserved || (mark_.wanted != Wanted::slot && !mark_.declares))
                add(name, {Role::block}, reserved ? kibun_rank : rank);
        }
    }

    void add_events() {
        for (const Bilingual& name : reserved_block_names()) add_both(name, Role::block);
        for (const std::string& name : known_events().all()) add(name, {Role::block}, other_language_rank);
    }

    void add_details() {
        const auto event = std::find_if(marks_.begin(), marks_.end(), [&](const Mark& each) {
            return each.span.line == mark_.span.line && (each.wanted == Wanted::header || each.wanted == Wanted::event);
        });
        const std::string name =
            event == marks_.end() ? std::string(event::stroke) : canonical_block_name(document_.text_of(event->span));
        add_all(details_of(name, draft_.shell()).value_or(Names()), Role::detail);
    }

    void add_variables() {
        for (const Mark& each : marks_) {
            const Role role = each.symbol.role;
            const bool own = role == Role::local || role == Role::argument || role == Role::alias;
            if (own && each.declares && (each.variant == mark_.variant || each.span.line == mark_.span.line))
                add(document_.text_of(each.span), each.symbol, nearest_rank);
        }
        const auto& arguments = ghost_.writing->block_arguments;
        const auto shared = marks_.size() > 1 && marks_[1].declares
                                ? arguments.find(dictionary_.block_names.find_folded(marks_[1].symbol.key))
                                : arguments.end();
        for (const std::string& name : shared == arguments.end() ? std::vector<std::string>() : shared->second)
            add(name, {Role::argument}, nearest_rank);
        for (Id id = 0; id < dictionary_.variables.size(); ++id) {
            const Variable& variable = dictionary_.variables[id];
            add(dictionary_.variable_names[id],
                {variable.life == Variable::Life::constant ? Role::block : Role::variable}, rank_at(variable.where));
        }
    }

    void add_builtins() {
        const unsigned usable = mark_.wanted == Wanted::variable ? BuiltinTraits::watchable : 0;
        for (const BuiltinTraits& each : all_builtins()) {
            if ((each.traits & usable) == usable) add_both(each.name, Role::builtin_value);
        }
        if (usable != 0) return;
        for (const HeardValueName& each : all_heard_values()) add_both(each.name, Role::builtin_value);
        for (int number = 0; number < 8; ++number)
            add("reference" + std::to_string(number), {Role::builtin_value}, kibun_rank);
        add_gauges(gauge_count);
    }

    void add_gauges(std::size_t count) {
        for (const Bilingual& name : std::span(gauge_names).first(count)) add_both(name, Role::builtin_value);
    }

    void add_functions() {
        for (Id id = 0; id < dictionary_.functions.size(); ++id)
            add(dictionary_.function_names[id], {Role::function}, rank_at(dictionary_.functions[id].where), "(");
        for (const Signature& each : all_functions()) add_both(each.name, Role::builtin_function, "(");
    }

    void add_pools() {
        for (Id block = 0; block < dictionary_.blocks.size(); ++block) {
            if (dictionary_.blocks[block].pool != no_id)
                add(dictionary_.block_names[block], {Role::block}, rank_at(dictionary_.blocks[block].where));
        }
        add_all(dictionary_.words.genres, Role::genre);
        add_all(dictionary_.words.parts_of_speech, Role::pos);
    }

    void add_styles() {
        for (const Style& style : dictionary_.styles) {
            if (style.variant != no_id)
                add(dictionary_.block_names[dictionary_.variants[style.variant].block], {Role::block}, own_rank);
        }
    }

    /// The last part of each key of kibun.ini that begins so.
    [[nodiscard]] std::vector<std::string_view> cast_names(std::string_view prefix) const {
        std::vector<std::string_view> names;
        for (const Setting& setting : ghost_.parameters.cast) {
            if (fold(setting.key).starts_with(prefix)) names.push_back(split(setting.key, U".").back());
        }
        return names;
    }

    void add_speakers() {
        const Cast& cast = dictionary_.cast;
        for (int scope = 0; scope <= highest_scope; ++scope) {
            if (cast.scope_named(cast.name_of(scope))) add(cast.name_of(scope), {Role::speaker}, nearest_rank);
        }
        for (const std::string_view name : cast_names("speaker.")) add(name, {Role::speaker}, own_rank);
        for (const int scope : {main_scope, partner_scope}) add(scope_prefix(scope), {Role::speaker}, kibun_rank);
    }

    void add_faces() {
        for (const std::string_view name : cast_names("face.")) {
            if (dictionary_.cast.face_named(static_cast<int>(mark_.symbol.owner), name))
                add(name, {Role::face, {}, mark_.symbol.owner}, own_rank);
        }
    }

    void add_surfaces() {
        if (!draft_.shell()) return;
        for (const auto& [number, surface] : draft_.shell()->surfaces)
            add(std::to_string(number), {Role::surface}, kibun_rank);
    }

    void add_attributes() {
        for (const syntax::AttributeName& each : syntax::attribute_names()) {
            const bool step =
                each.scope == syntax::AttributeName::Scope::step || each.attribute == syntax::Attribute::action;
            const bool fits = document_.form() == Form::eliza
                                  ? step
                                  : each.only_in.empty() || (marks_.size() > 1 && marks_[1].symbol.key == each.only_in);
            if (fits)
                add_both({spelling_in_manual(each.name.ja), each.name.en}, Role::attribute,
                         each.takes == syntax::AttributeName::Takes::value ? " " : "");
        }
    }

    void add_options() {
        const syntax::AttributeLine attribute({no_id, 0, lead_, trim(lead_)});
        for (const std::string_view word : split(attribute.known == nullptr ? "" : attribute.known->example, U" /")) {
            if (word.front() >= 'a') add(word, {Role::keyword}, kibun_rank);
        }
    }

    void add_parameters() {
        for (const Setting& setting : list_parameters({})) add(setting.key, {Role::parameter}, kibun_rank, "=");
        for (const std::string_view key : {"SPEAKER", "FACE", "LEVEL_FACE"})
            add(key, {Role::parameter}, kibun_rank, ".");
    }

    Draft& draft_;
    const LoadedGhost& ghost_;
    const Dictionary& dictionary_;
    const Document& document_;
    const std::vector<Mark>& marks_;
    const Mark& mark_;
    std::string typed_;
    std::string_view lead_;
    std::set<std::pair<std::string, std::string>> seen_;
    std::vector<Candidate> found_;
};

/// Closes the slot or the face that the name stands in, in the width that it was opened in.
std::string_view closing_of(const Document& document, Span typed, Wanted wanted) {
    const std::string_view line = document.line(typed.line);
    const std::string_view lead = trim(line.substr(0, typed.begin));
    const std::string_view rest = line.substr(typed.end);
    const char32_t opener = char_before(lead, lead.size());
    if (narrow(opener) == '{' && find_symbol(rest, '}').begin >= find_symbol(rest, '{').begin)
        return opener == '{' ? "}" : "｝";
    if (wanted == Wanted::face && narrow(opener) == '(' && !find_symbol(rest, ')'))
        return opener == '(' ? "): " : "）：";
    return {};
}

}  // namespace

Completion complete(Draft& draft, const Document& document, Point cursor) {
    const Document probe(document.name(), document.text().substr(0, document.offset_of(cursor)) + 'x');
    const Id line = probe.line_count() - 1;
    const Id end = to_id(probe.line(line).size());
    const std::vector<Mark> marks = marks_in(draft.ghost_around(document.name(), line), probe, line);
    const bool marked = !marks.empty() && marks.back().span.line == line && marks.back().span.end == end;
    const std::string_view text = trim(probe.line(line));
    const bool speaks = document.form() == Form::blocks || document.form() == Form::tests;
    if (!marked && !(speaks && is_plain_name(text))) return {};

    const Mark mark = marked ? marks.back() : Mark{probe.span_of(text), {}, Wanted::speaker};
    Completion completion{{line, mark.span.begin, end - 1}, !marked};
    completion.candidates = Completer(draft, probe, marks, mark, completion.typed).run();
    const std::string_view rest = document.line(line).substr(completion.typed.end);
    const std::string_view closing = marked ? closing_of(document, completion.typed, mark.wanted) : "";
    for (Candidate& candidate : completion.candidates) {
        if (!marked) candidate.ending = has_japanese(candidate.name) ? "：" : ": ";
        if (candidate.ending.empty()) candidate.ending = closing;
        if (!candidate.ending.empty() && narrow(char_at(rest, 0)) == narrow(char_at(candidate.ending, 0)))
            candidate.ending.clear();
    }
    if (!marked) std::erase_if(completion.candidates, [](const Candidate& each) { return each.rank >= rank_count; });
    return completion;
}

}  // namespace kibun::editing
