// The composer's part for the lines that start with `>`: choices, questions and going on.
#include "base/problems/blocks.h"
#include "interpreter/composer.h"
#include "interpreter/evaluator.h"

namespace kibun {

[[gnu::noinline]] Id Composer::destination(const Jump& jump, Run& run) {
    if (jump.condition) {
        const bool held = holds(context_, run.frame, jump.condition);
        context_.mind.tracer.line_tested(jump.condition.where, held);
        if (!held) return no_id;
    }
    if (const Id block = dictionary_.block_of(jump); block != no_id) return block;
    const std::optional<Value> name = evaluate(*this, run.frame, jump.block);
    try {
        const Id block = name ? block_in(dictionary_, *name, jump.block.where) : no_id;
        // A line with a condition is one that may be passed over.
        if (name && block == no_id && !jump.condition)
            throw Mistake(problem::unknown_block, jump.block.where, to_text(*name));
        return block;
    } catch (const Mistake& mistake) {
        context_.turn.report(mistake);
        return no_id;
    }
}

std::vector<Value> Composer::arguments_of(const Jump& jump, Run& run) {
    std::vector<Value> arguments;
    for (const Expression& argument : jump.arguments)
        arguments.push_back(evaluate(*this, run.frame, argument).value_or(""));
    return arguments;
}

Id Composer::speak(const piece::GoOn& go_on, Pieces /*rest*/, Run& run) {
    const Jump& jump = dictionary_.jumps[go_on.jump];
    const Id block = destination(jump, run);
    if (block == no_id) return 0;
    Speech sequel;
    call_block(block, Call::with(arguments_of(jump, run), &run.frame), sequel);
    run.ended = jump.condition && !sequel.is_silent();
    if (run.ended && run.out.mark() == run.start) {
        run.out.append(sequel);
    } else {
        run.out.follow_with(sequel);
    }
    return 0;
}

Id Composer::speak(const piece::Choice& choice, Pieces rest, Run& run) {
    constexpr int balloon_characters = 22;
    constexpr std::size_t most_offers = 2000;
    const Jump& jump = dictionary_.jumps[choice.jump];
    const Id block = destination(jump, run);
    if (block == no_id) return choice.extent;
    // A label is the user's line, not the ghost's, and leaves the mood alone.
    const Speech::Mark label = run.out.mark();
    context_.turn.aside([&] { run_pieces(rest.first(choice.extent), run); });

    std::vector<Value> arguments = arguments_of(jump, run);
    Callback callback{dictionary_.block_names.hash(block), {}};
    for (const Value& argument : arguments) {
        context_.turn.spend(argument.bytes(), run.where);
        callback.argument.append(&argument == arguments.data() ? "" : "\x01") += to_text(argument);
    }
    const int columns = dictionary_.entry_of(run.frame.variant).columns;
    run.out.turn_into_choice(
        label, callback, static_cast<std::uint8_t>(run.choices++ % columns * balloon_characters / columns), quoting());
    ByName<std::vector<Value>>& offers = context_.backstage.offers;
    if (offers.size() >= most_offers) offers.clear();
    if (!arguments.empty()) offers[callback.id()] = std::move(arguments);
    return choice.extent;
}

Id Composer::speak(const piece::Question& question, Pieces /*rest*/, Run& run) {
    Callback callback;
    if (question.jump != no_id) {
        const Id block = destination(dictionary_.jumps[question.jump], run);
        if (block == no_id) return 0;
        callback.block = dictionary_.block_names.hash(block);
    }
    if (question.variable != no_id) callback.argument = dictionary_.variable_names.folded(question.variable);
    if (question.sets_username) callback.argument = "username";
    run.out.add_question(callback);
    return 0;
}

}  // namespace kibun
