// Tests, the simulation and packing. None of them writes a file.
#include <algorithm>
#include <array>

#include "publishing/pack.h"
#include "studio/desk.h"
#include "text/unicode.h"

namespace kibun::studio {
namespace {

Json record_test(Desk& desk, const Json& call) {
    const Recording::Written written = desk.session().recording().write(call.at("name"), desk.fresh_options());
    return {{"text", written.text},
            {"replies", written.replies},
            {"differing", written.differing},
            {"leftOut", written.left_out}};
}

Json run_tests(Desk& desk, const Json& /*call*/) {
    const EngineOptions options = sharing_first_load(desk.fresh_options());
    Json results = Json::array();
    for (const std::string& name : test_files(desk.workspace.master())) {
        const std::string path = desk.workspace.prefix() + name;
        for (const ConversationTest& test : read_tests({no_id, compose(desk.workspace.text(path))})) {
            const std::optional<TestFailure> failure = run_test(test, options);
            results.push_back({{"name", test.name}, {"path", path}, {"line", failure ? failure->line : test.line}});
            if (failure) results.back()["failure"] = {{"message", failure->message}, {"diff", failure->diff}};
        }
    }
    return results;
}

Json begin_simulation(Desk& desk, const Json& call) {
    const int days = call.at("days");
    const auto* manner = std::find(manner_names.begin(), manner_names.end(), call.at("manner").get<std::string>());
    if (days < 1 || days > longest_life || manner == manner_names.end())
        throw Failure({"日数は 1 から {0} です。", "The days go from 1 to {0}."}, {std::to_string(longest_life)});
    EngineOptions options = sharing_first_load(desk.fresh_options());
    // An edit halfway would renumber the talks that are being counted.
    options.files = [files = desk.workspace.ghost_files()] { return files; };
    const Time midnight = day_of(desk.session().now()) * seconds_per_day;
    desk.simulation = std::make_unique<Simulation>(
        std::move(options), LifePlan{days, midnight, static_cast<Manner>(manner - manner_names.begin()), {}});
    return nullptr;
}

/// Whether it is over.
Json simulate_day(Desk& desk, const Json& /*call*/) {
    if (!desk.simulation) throw Failure({"シミュレーションが始まっていません。", "No simulation has begun."});
    if (!desk.simulation->is_over()) desk.simulation->live_day();
    return desk.simulation->is_over();
}

Json pack_archive(Desk& desk, const Json& /*call*/) {
    Packing packing = pack_ghost(desk.workspace.master());
    Json findings = Json::array();
    for (const Diagnostic& diagnostic : packing.diagnostics)
        findings.push_back({{"severity", name_of(diagnostic.severity())}, {"text", diagnostic.one_line(language())}});
    desk.archive = std::move(packing.archive);
    return {{"findings", findings},
            {"name", packing.nar.substr(packing.nar.rfind('/') + 1)},
            {"bytes", desk.archive.size()},
            {"files", packing.archived_files}};
}

}  // namespace

std::span<const Verb> tool_verbs() {
    static constexpr std::array verbs{Verb{"record", record_test}, Verb{"test", run_tests},
                                      Verb{"simulate", begin_simulation}, Verb{"day", simulate_day},
                                      Verb{"pack", pack_archive}};
    return verbs;
}

}  // namespace kibun::studio
