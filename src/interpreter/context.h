// What the gates, the evaluator and the composer share while they answer one request.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/key_scan.h"
#include "interpreter/saori_caller.h"
#include "mind/mind.h"
#include "speech/speech.h"

namespace kibun {

/// What the interpreter keeps from one request to the next, and does not save.
struct Backstage {
    SaoriCaller* saori = nullptr;
    Speech last_talk{};
    /// The arguments of the choices offered lately, by id. The id itself can carry only their text.
    ByName<std::vector<Value>> offers{};
};

struct CallFrame;

/// What a block is called with.
struct Call {
    Value input = std::string();
    std::vector<Value> arguments{};
    const CallFrame* caller = nullptr;

    /// The first argument is also `input`. Without one, the caller's `input` goes on.
    static Call with(std::vector<Value> arguments, const CallFrame* caller = nullptr);
};

/// One variant or function under way.
struct CallFrame {
    const Call& call;
    Id variant = no_id;
    /// Those of an ELIZA pattern. A regex key's are looked for when they are wanted.
    std::span<const std::string> captures{};
    std::vector<Value> locals{};

    Value& local(Id number) {
        if (number >= locals.size()) locals.resize(number + 1);
        return locals[number];
    }
};

class Context {
public:
    Context(Mind& owner, Turn& request, Backstage& kept) : mind(owner), turn(request), backstage(kept) {}

    Mind& mind;
    Turn& turn;
    Backstage& backstage;
    /// The composed reply, once it is being framed.
    Speech reply;
    /// Response headers, in the order set.
    std::vector<std::pair<std::string, std::string>> headers;

    /// The keys in the last SCAN_DEPTH messages.
    KeyScan& keys();
    /// The block whose keys must be in the newest message, as those of `reply` must.
    Id answering = no_id;

    /// Each call of a block from speech rolls the gates' dice afresh.
    void count_call() { ++calls_; }
    [[nodiscard]] std::uint64_t gate_salt() const { return turn.salt + (calls_ << 44); }

    /// Gives an `as` name, for the rest of the request.
    void name(Id alias, Value value, Speech speech) { aliases_[alias] = {std::move(value), std::move(speech)}; }
    /// One that has not been given is reported, and gives UNDEFINED_WORD.
    std::pair<Value, Speech> named(Id alias, Location where);

    /// A gate's call is made once in a request, however often the gate is tested. Throws Mistake.
    std::string call_saori(const std::vector<std::string>& arguments, bool in_gate, Location where);
    [[nodiscard]] const std::vector<std::string>& saori_values() const { return saori_values_; }

    /// By regex: the text that `matches` last tried it on, and the groups. Gates ask the same thing many times over.
    std::map<Id, std::pair<Value, Value>> last_matches;

    /// The variant whose conditions held last, with the locals that they bound. It is mostly the next to fire.
    struct Passed {
        Id variant = no_id;
        const Call* call = nullptr;
        std::vector<Value> locals{};
    } last_passed;

    /// Runs `look` on a copy that reaches no SAORI, so that explaining a choice costs and changes nothing.
    template <typename Look>
    void look_on(Look look) {
        Turn spare_turn = turn;
        Backstage nowhere;
        Context spare(mind, spare_turn, nowhere);
        spare.reply = reply;
        spare.answering = answering;
        spare.calls_ = calls_;
        spare.aliases_ = aliases_;
        spare.gate_calls_ = gate_calls_;
        try {
            look(spare);
        } catch (const Refusal&) {
            return;
        }
    }

    /// Holds one more level of operations or blocks inside each other, while it lives. Throws Refusal past the limit.
    class Descent {
    public:
        Descent(Context& context, Location where) : depth_(context.depth_) {
            if (depth_ >= limits::evaluation_depth) refuse(where);
            ++depth_;
        }
        ~Descent() { --depth_; }
        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;

    private:
        [[noreturn]] static void refuse(Location where);

        int& depth_;
    };

    /// While lore is being selected, a gate that asks for `lore` finds it empty.
    bool waking_lore = false;

private:
    std::optional<KeyScan> keys_;
    std::uint64_t scanned_messages_ = 0;
    std::uint64_t calls_ = 0;
    int depth_ = 0;
    std::map<Id, std::pair<Value, Speech>> aliases_;
    std::map<std::vector<std::string>, SaoriAnswer> gate_calls_;
    std::vector<std::string> saori_values_;
};

}  // namespace kibun
