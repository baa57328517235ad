#include "analysis/editing/rename.h"

#include <algorithm>

#include "analysis/editing/marker.h"
#include "analysis/known_events.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

bool is_given_by_kibun(Draft& draft, const Symbol& symbol) {
    const Dictionary& dictionary = draft.ghost().dictionary;
    if (symbol.role == Role::block) {
        const Id block = dictionary.block_names.find_folded(symbol.key);
        return is_called_by_engine(symbol.key) || (block != no_id && dictionary.blocks[block].resource);
    }
    if (symbol.role == Role::stimulus)
        return dictionary.stimulus_names.find_folded(symbol.key) < standard_stimuli().size();
    return symbol.role < Role::block || (symbol.role == Role::title && symbol.key == general_title_name);
}

/// An ELIZA key is the word that it listens for, and so is a synonym unless it is declared with an `@`.
bool is_listened_for(Draft& draft, const Use& use) {
    const std::string_view line = draft.document(use.file).line(use.mark.span.line);
    return use.mark.symbol.role == Role::eliza_key ||
           (use.mark.symbol.role == Role::synonym && narrow(char_before(line, use.mark.span.begin)) != '@');
}

/// Empty if nothing stands in the way.
std::string obstacle_to(Draft& draft, const std::vector<Use>& uses, const std::string& name) {
    const auto first = [&](auto test) { return std::find_if(uses.begin(), uses.end(), test); };
    const auto standard = first([](const Use& use) { return is_standard_file(use.file); });
    if (standard != uses.end() || fold(name).starts_with("std.")) {
        return draft.word({"「{0}」は標準辞書（{1}）でも使われているので、名前を変えられません。",
                           "\"{0}\" cannot be renamed, because the standard dictionaries use it too ({1})."},
                          {name, standard == uses.end() ? "dict/standard" : standard->file});
    }
    if (first([](const Use& use) { return use.mark.declares; }) == uses.end())
        return draft.word({"「{0}」は、辞書や kibun.ini で決めた名前ではないので、ここでは変えられません。",
                           "\"{0}\" cannot be renamed here, because neither a dictionary nor kibun.ini declares it."},
                          {name});
    if (first([&](const Use& use) { return is_listened_for(draft, use); }) != uses.end())
        return draft.word({"「{0}」は聞き取る言葉そのものです。変えると、反応する言葉が変わります。",
                           "\"{0}\" is itself a word that the script listens for, and not only a name."},
                          {name});
    for (const std::string& file : draft.names()) {
        // An editor would open a closed file as UTF-8, and save the damage.
        const bool edited = first([&](const Use& use) { return use.file == file; }) != uses.end();
        const bool at_risk = edited && !draft.is_open(file) && !is_utf8(draft.saved(file)->bytes);
        if (at_risk || draft.is_garbled(file))
            return draft.word({"{0} は UTF-8 ではありません。先に、正しい文字コードで開いてください。",
                               "{0} is not UTF-8. Open it in its own encoding first."},
                              {file});
    }
    return {};
}

/// A block may be called by a computed name, and a title or a genre compared with text.
std::string text_that_spells(Draft& draft, const Symbol& symbol) {
    for (const std::string& name : draft.names()) {
        if (is_standard_file(name) || form_of(name) != Form::blocks) continue;
        const Document& document = draft.document(name);
        const auto place = [&](Id line) { return name + ':' + std::to_string(line + 1); };
        for (const Mark& mark : marks_in(draft.ghost(), document)) {
            std::string_view text = document.text_of(mark.span);
            if (mark.symbol.role != Role::text || count_chars(text) < 3) continue;
            std::size_t begin = 0;
            next_char(text, begin);
            if (fold(text.substr(begin, previous_position(text, text.size()) - begin)) == symbol.key)
                return place(mark.span.line);
        }
    }
    const Dictionary& dictionary = draft.ghost().dictionary;
    const auto spells = [&](const Value& cell) { return fold(cell.text()) == symbol.key; };
    for (const Variable& table : dictionary.variables) {
        for (const Value& row :
             dictionary.is_standard(table.where.file) ? std::span<const Value>() : table.initial.items()) {
            if (spells(row) || std::any_of(row.items().begin(), row.items().end(), spells))
                return place_name(dictionary.files, table.where);
        }
    }
    return {};
}

std::vector<std::string> cautions_for(Draft& draft, const Symbol& symbol, const std::string& name) {
    const Dictionary& dictionary = draft.ghost().dictionary;
    const Role role = symbol.role;
    const Id variable = role == Role::variable ? dictionary.variable_names.find_folded(symbol.key) : no_id;
    std::vector<std::string> cautions;
    if (role == Role::id || (variable != no_id && dictionary.variables[variable].life == Variable::Life::saved)) {
        cautions.push_back(
            draft.word({"セーブデータは「{0}」を名前で覚えています。配布済みのゴーストでは、最初の状態に戻ります。",
                        "Saves know \"{0}\" by its name. For those who have the ghost already, it starts afresh."},
                       {name}));
    }
    const bool spelt = role == Role::block || role == Role::genre || role == Role::title || role == Role::stimulus;
    if (const std::string place = spelt ? text_that_spells(draft, symbol) : ""; !place.empty()) {
        cautions.push_back(
            draft.word({"{1} に「{0}」という文字列があります。これは変えていません。",
                        "The text \"{0}\" at {1} was left as it is. See whether it means the same thing."},
                       {name, place}));
    }
    return cautions;
}

std::vector<Diagnostic> errors_of(Draft& draft) {
    std::vector<Diagnostic> errors = draft.ghost().dictionary.diagnostics;
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity() != Severity::error; });
    return errors;
}

Draft with_name(Draft& draft, const std::vector<Use>& uses, std::string_view name) {
    Draft trial = draft.copy();
    for (auto use = uses.begin(); use != uses.end();) {
        const Document& old = draft.document(use->file);
        std::string text;
        std::size_t done = 0;
        for (; use != uses.end() && use->file == old.name(); ++use) {
            const Span span = use->mark.span;
            text.append(old.text(), done, old.offset_of({span.line, span.begin}) - done) += name;
            done = old.offset_of({span.line, span.end});
        }
        trial.open({old.name(), text.append(old.text(), done)});
    }
    return trial;
}

/// Empty if the trial has the same uses and no others, and no new error.
std::string harm_of(Draft& draft, const std::vector<Use>& uses, const std::string& name) {
    Draft trial = with_name(draft, uses, name);
    const Use& first = uses.front();
    const Document& document = trial.document(first.file);
    const std::optional<Mark> mark = mark_at(trial.ghost(), document, {first.mark.span.line, first.mark.span.begin});
    const std::vector<Use> now =
        mark && mark->symbol.role == first.mark.symbol.role ? uses_of(trial, first.file, *mark) : std::vector<Use>();
    const auto same = [&](const Use& a, const Use& b) {
        return a.file == b.file && a.mark.span.line == b.mark.span.line &&
               trial.document(b.file).text_of(b.mark.span) == name;
    };
    if (!std::equal(uses.begin(), uses.end(), now.begin(), now.end(), same)) {
        return draft.word(
            {"「{0}」は使えません。ほかの名前と重なるか、名前に使えない文字があります。",
             "\"{0}\" will not do: something else has that name, or it has a character that cannot stand there."},
            {name});
    }
    const std::vector<Diagnostic> old = errors_of(draft);
    for (const Diagnostic& error : errors_of(trial)) {
        const auto was_there = [&](const Diagnostic& each) {
            return each.problem == error.problem && each.file == error.file && each.line == error.line;
        };
        if (std::none_of(old.begin(), old.end(), was_there))
            return draft.word({"名前を変えると、間違いができます。{0}", "The new name would cause an error. {0}"},
                              {error.one_line(draft.language())});
    }
    return {};
}

}  // namespace

Renaming prepare_renaming(Draft& draft, const std::string& file, Point point) {
    const Document& document = draft.document(file);
    const std::optional<Mark> mark = mark_at(draft.ghost(), document, point);
    if (!mark) return {draft.word({"ここには、変えられる名前がありません。", "There is no name here to rename."})};
    const std::string name(document.text_of(mark->span));
    if (is_given_by_kibun(draft, mark->symbol))
        return {draft.word({"「{0}」は Kibun やベースウェアが決めている名前なので、変えられません。",
                            "\"{0}\" cannot be renamed, because Kibun or the baseware knows it by that name."},
                           {name})};
    std::vector<Use> uses = uses_of(draft, file, *mark);
    if (std::string obstacle = obstacle_to(draft, uses, name); !obstacle.empty()) return {std::move(obstacle)};
    return {{}, std::move(uses)};
}

Renaming plan_renaming(Draft& draft, const std::string& file, Point point, std::string_view name) {
    Renaming renaming = prepare_renaming(draft, file, point);
    if (!renaming.refusal.empty()) return renaming;
    if (std::string harm = harm_of(draft, renaming.uses, std::string(name)); !harm.empty()) return {std::move(harm)};
    const Use& first = renaming.uses.front();
    if (first.mark.symbol.key != fold(name))
        renaming.cautions =
            cautions_for(draft, first.mark.symbol, std::string(draft.document(first.file).text_of(first.mark.span)));
    return renaming;
}

}  // namespace kibun::editing
