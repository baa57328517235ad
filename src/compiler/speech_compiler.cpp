#include "compiler/speech_compiler.h"

#include <algorithm>

#include "base/problems/blocks.h"
#include "base/problems/eliza.h"
#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "compiler/tag_arguments.h"
#include "text/characters.h"

namespace kibun {
namespace {

using syntax::Fragment;
using From = piece::Slot::Source;

/// Whether the reply is a Japanese sentence, and not an English one with a Japanese word in it.
bool is_japanese_reply(const std::vector<Fragment>& fragments, bool japanese_pattern) {
    int japanese = 0;
    int letters = 0;
    int words = 0;
    for (const Fragment& fragment : fragments) {
        for (std::size_t at = 0; fragment.kind == Fragment::Kind::text && at < fragment.text.size();) {
            const bool in_word = is_ascii_letter(char_before(fragment.text, at));
            const char32_t c = next_char(fragment.text, at);
            japanese += is_japanese(c) ? 1 : 0;
            letters += is_ascii_letter(c) ? 1 : 0;
            words += is_ascii_letter(c) && !in_word ? 1 : 0;
        }
    }
    if (japanese == 0) return japanese_pattern && letters == 0;
    return words < 2 || letters <= japanese;
}

}  // namespace

SpeechCompiler::SpeechCompiler(Builder& builder, std::vector<SpokenLine>* kept)
    : builder_(builder),
      parser_([this](std::string_view name) { return scope_named(name).has_value(); }, builder.reporter),
      kept_(kept) {}

void SpeechCompiler::open(Setting setting, Scope scope) {
    setting_ = setting;
    scope_ = std::move(scope);
    has_line_ = false;
}

void SpeechCompiler::add_line(const Line& line, std::string_view text) {
    line_ = &line;
    const bool first = !std::exchange(has_line_, true);
    if (!first) builder_.add_piece(piece::Break{});
    const syntax::SpeechLine speech = parser_.parse(line, text, setting_.dialect);
    if (kept_ != nullptr) kept_->push_back({line, setting_.dialect, setting_.block, first, speech});
    japanese_ =
        setting_.dialect == syntax::Dialect::eliza && is_japanese_reply(speech.fragments, setting_.japanese_pattern);
    if (speech.kind != syntax::SpeechLine::Kind::speech) return add_arrow_line(speech);
    add_speaker(speech);
    add_fragments(speech.fragments);
}

std::optional<int> SpeechCompiler::scope_named(std::string_view name) {
    const Id known = speaker_names_.add(name);
    if (known == speaker_scopes_.size()) speaker_scopes_.push_back(builder_.dictionary.cast.scope_named(name));
    return speaker_scopes_[known];
}

void SpeechCompiler::add_speaker(const syntax::SpeechLine& speech) {
    if (speech.name.empty()) return;
    const Cast& cast = builder_.dictionary.cast;
    const std::string_view name = speech.name;
    const std::string_view face = speech.face;
    const std::optional<int> scope = scope_named(name);
    if (!scope) {
        const Found open = find_symbol(name, '(');
        const std::string nearest = cast.nearest_speaker(name.substr(0, open.begin));
        if (open && cast.scope_named(trim(name.substr(0, open.begin)))) {
            if (!find_symbol(name, ')')) builder_.reporter.report(problem::unclosed_face, line_->at(name));
        } else if (!nearest.empty() || (!face.empty() && cast.face_named(main_scope, face))) {
            builder_.reporter.report(
                Mistake(problem::unknown_speaker, line_->at(name), name, cast.main_names()).suggesting(nearest));
        }
        return;
    }
    const std::optional<int> surface = face.empty() ? std::nullopt : cast.face_named(*scope, face);
    if (!surface && !face.empty()) {
        const std::string key = *scope == main_scope ? std::string(face) : std::string(name) + '.' + std::string(face);
        throw Mistake(problem::unknown_face, line_->at(face), face, key).suggesting(cast.nearest_face(*scope, face));
    }
    builder_.add_piece(piece::Speaker{*scope, surface});
}

void SpeechCompiler::add_arrow_line(const syntax::SpeechLine& speech) {
    Dictionary& dictionary = builder_.dictionary;
    const auto add_jump = [&] {
        return PackedId(speech.target ? builder_.add_jump(expressions().jump(*speech.target)) : no_id);
    };
    if (speech.kind == syntax::SpeechLine::Kind::jump) {
        builder_.add_piece(piece::GoOn{add_jump()});
        return;
    }
    if (speech.kind == syntax::SpeechLine::Kind::choice) {
        const std::size_t place = builder_.add_piece(piece::Choice{});
        add_fragments(speech.fragments);
        const auto is_tag = [](const Fragment& each) {
            return each.kind == Fragment::Kind::markup || each.kind == Fragment::Kind::tag;
        };
        if (std::any_of(speech.fragments.begin(), speech.fragments.end(), is_tag))
            builder_.reporter.report(problem::tag_in_label, line_->at(speech.text));
        dictionary.pieces[place] = piece::Choice{builder_.close_extent(place), add_jump()};
        return;
    }

    piece::Question question{add_jump()};
    if (question.jump != no_id && !dictionary.jumps[question.jump].arguments.empty())
        throw Mistake(problem::bad_arrow_line, line_->where());
    if (!speech.text.empty()) {
        const Named variable = builder_.need_value(speech.text, line_->at(speech.text));
        const bool holds_text = variable.operation == Operation::variable && is_assignable(dictionary, variable);
        if (!holds_text && variable != named(Operation::builtin, Builtin::username))
            throw Mistake(problem::read_only, line_->at(speech.text), speech.text);
        question.variable = holds_text ? variable.operand : no_id;
        question.sets_username = !holds_text;
    }
    builder_.add_piece(question);
}

void SpeechCompiler::add_fragments(const std::vector<Fragment>& fragments) {
    for (const Fragment& fragment : fragments) {
        switch (fragment.kind) {
            case Fragment::Kind::text: add_plain(fragment.text); break;
            case Fragment::Kind::escaped: builder_.add_text(fragment.text); break;
            case Fragment::Kind::markup: add_markup(fragment.text); break;
            case Fragment::Kind::tag: add_tag(fragment); break;
            case Fragment::Kind::argument:
            case Fragment::Kind::option: add_fragments(fragment.parts); break;
            case Fragment::Kind::slot: add_slot(fragment); break;
            case Fragment::Kind::options: add_options(fragment); break;
            case Fragment::Kind::capture:
                if (fragment.number > setting_.captures) {
                    throw Mistake(problem::no_such_capture, line_->at(fragment.text), std::to_string(fragment.number),
                                  std::to_string(setting_.captures));
                }
                builder_.add_piece(piece::Slot{From::capture, fragment.number - 1});
                break;
            case Fragment::Kind::user:
            case Fragment::Kind::self: {
                const Builtin name = fragment.kind == Fragment::Kind::user ? Builtin::username : Builtin::selfname;
                builder_.add_piece(slot_of(named(Operation::builtin, name).node(), fragment.text));
                break;
            }
            case Fragment::Kind::braced:
                if (!std::holds_alternative<std::monostate>(meaning_of(builder_.dictionary, fragment.text)))
                    builder_.reporter.report(problem::slot_without_dollar, line_->at(fragment.text), fragment.text);
                break;
        }
    }
}

void SpeechCompiler::add_plain(std::string_view text) {
    if (setting_.dialect == syntax::Dialect::resource) return builder_.add_markup(text);
    if (setting_.dialect == syntax::Dialect::block) return builder_.add_text(text);
    // Scripts set items off with spaces: "Your (2) ?" and "(2) が好きなんだね".
    std::string spoken;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t before = char_before(text, position);
        const char32_t c = next_char(text, position);
        const char32_t after = char_at(text, position);
        const bool before_mark = std::u32string_view(U"?.!,").find(after) != std::u32string_view::npos;
        const bool between_words = before != 0 && before < 0x530 && is_latin(after);
        if (!is_space(c) || !(japanese_ ? !between_words : before_mark)) append_char(spoken, c);
    }
    builder_.add_text(spoken);
}

void SpeechCompiler::add_markup(std::string_view script) {
    for (std::size_t number = 1; number <= setting_.captures; ++number) {
        if (const std::size_t at = script.find('(' + std::to_string(number) + ')'); at != std::string_view::npos)
            builder_.reporter.report(problem::capture_in_tag, line_->at(script.substr(at)), std::to_string(number));
    }
    builder_.add_markup(script);
}

void SpeechCompiler::add_tag(const Fragment& fragment) {
    std::vector<Piece>& pieces = builder_.dictionary.pieces;
    const std::size_t tag = builder_.add_piece(piece::Tag{});
    for (const Fragment& part : fragment.parts) {
        if (part.kind != Fragment::Kind::argument) {
            add_markup(part.text);
            continue;
        }
        const std::optional<piece::Argument::Use> use = use_of_argument(fragment.parts.front().text, part.number);
        if (!use) throw Mistake(problem::slot_as_command, line_->at(fragment.text), fragment.text.substr(0, 2));
        const std::size_t argument = builder_.add_piece(piece::Argument{});
        add_fragments(part.parts);
        pieces[argument] = piece::Argument{builder_.close_extent(argument), *use, part.quoted};
    }
    pieces[tag] = piece::Tag{builder_.close_extent(tag)};
}

Id SpeechCompiler::give_alias(std::string_view name) {
    return name.empty() ? no_id : scope_.aliases.emplace_back(builder_.dictionary.aliases.add(name));
}

piece::Slot SpeechCompiler::slot_of(Node node, std::string_view text) {
    const Named value{node.operation, node.operand};
    if (node.operation == Operation::alias) return {From::alias, node.operand};
    if (value == named(Operation::builtin, Builtin::reply)) return {From::reply};
    if (value == named(Operation::builtin, Builtin::lore)) return {From::lore};
    if (value == named(Operation::builtin, Builtin::last_talk)) return {From::last_talk};
    return {From::expression, builder_.add_expression(builder_.expression(node, line_->at(text)))};
}

/// Nothing unless it names a block or words.
std::optional<piece::Slot> SpeechCompiler::slot_named(std::string_view name) {
    if (scope_.find(builder_.dictionary, name)) return std::nullopt;
    const Meaning meaning = builder_.meaning_in_slot(name, line_->file);
    if (const auto* words = std::get_if<WordGroup>(&meaning)) return piece::Slot{From::pool, builder_.pool_for(*words)};
    const auto* called = std::get_if<BlockName>(&meaning);
    if (called == nullptr) return std::nullopt;
    const Id pool = builder_.dictionary.blocks[called->block].pool;
    return pool == no_id ? piece::Slot{From::block, called->block} : piece::Slot{From::pool, pool};
}

void SpeechCompiler::add_slot(const Fragment& fragment) {
    std::optional<piece::Slot> slot = slot_named(fragment.text);
    if (!slot && fragment.expression && fragment.expression->fault) {
        // A block's name may have spaces or signs in it, which no expression could.
        const auto call = syntax::split_brackets(fragment.text);
        if (!call || block_named(builder_.dictionary, call->first) == no_id) throw Mistake(*fragment.expression->fault);
        Jump jump = expressions().jump(syntax::parse_target(*line_, fragment.text));
        if (jump.condition) throw Mistake(*fragment.expression->fault);
        slot = {From::jump, builder_.add_jump(std::move(jump))};
    }
    if (!slot) {
        const syntax::Expr name =
            fragment.expression ? syntax::Expr() : syntax::parse_expression(*line_, fragment.text);
        const syntax::Expr& expr = fragment.expression ? fragment.expression->expr : name;
        if (const Id block = expressions().block_called(expr); block != no_id) {
            Jump jump{builder_.expression(Named{Operation::block, block}.node(), line_->at(fragment.text))};
            for (const syntax::Expr& argument : expr.parts)
                jump.arguments.push_back(expressions().expression(argument));
            slot = {From::jump, builder_.add_jump(std::move(jump))};
        } else {
            slot = slot_of(expressions().compile(expr), fragment.text);
        }
    }
    slot->alias = give_alias(fragment.alias);
    builder_.add_piece(*slot);
}

void SpeechCompiler::add_options(const Fragment& fragment) {
    if (slot_named(fragment.text)) return add_slot(fragment);
    std::vector<Piece>& pieces = builder_.dictionary.pieces;
    const std::size_t slot = builder_.add_piece(piece::Slot{From::options});
    for (const Fragment& option : fragment.parts) {
        const std::size_t place = builder_.add_piece(piece::Option{});
        add_fragments(option.parts);
        pieces[place] = piece::Option{builder_.close_extent(place)};
    }
    piece::Slot options{From::options, builder_.close_extent(slot)};
    options.alias = give_alias(fragment.alias);
    pieces[slot] = options;
}

Expression SpeechCompiler::compile_step(const syntax::AttributeLine& attribute) {
    using syntax::Attribute;
    line_ = &attribute.line;
    const Location where = line_->at(attribute.value);
    if (attribute.is(Attribute::then) || attribute.is(Attribute::action))
        return builder_.expression(expressions().statement(syntax::parse_statements(*line_, attribute.value)), where);

    const Found arrow = attribute.is(Attribute::after) ? syntax::find_arrow(attribute.value) : Found{0, 0};
    const std::string_view target = arrow ? without_comment(attribute.value.substr(arrow.end)) : "";
    if (target.empty()) throw attribute.malformed();
    const Jump jump = expressions().jump(syntax::parse_target(*line_, target));
    const Dictionary& dictionary = builder_.dictionary;
    std::vector<Node> children{dictionary.root_of(jump.block)};
    if (attribute.is(Attribute::after))
        children.push_back(
            expressions().compile(syntax::parse_expression(*line_, attribute.value.substr(0, arrow.begin))));
    for (const Expression& argument : jump.arguments) children.push_back(dictionary.root_of(argument));

    const Action action = attribute.is(Attribute::after)    ? Action::after
                          : attribute.is(Attribute::next)   ? Action::next
                          : attribute.is(Attribute::expect) ? Action::expect
                                                            : Action::cancel;
    Node step = builder_.node({Operation::action, static_cast<std::uint8_t>(action)}, children);
    if (jump.condition) step = builder_.node({Operation::choose}, {dictionary.root_of(jump.condition), step});
    return builder_.expression(step, where);
}

}  // namespace kibun
