// `kibun replay`: sends a file of requests to a ghost, through this program's engine or any SHIORI's exports.
#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "platform/console.h"
#include "platform/files.h"
#include "platform/library.h"
#include "platform/native.h"
#include "rehearsal/explainer.h"
#include "rehearsal/request_log.h"
#include "rehearsal/scratch_copy.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

void set_parameter_in(const ScratchCopy& copy, std::string_view key, const std::string& value) {
    const std::string file = kibun_folder_in(copy.path()) + '/' += settings_name;
    write_or_fail(file, with_setting(replace_invalid(read_file(file, limits::file_bytes).bytes), key, value));
}

class ReplayCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return options_.arguments({
            {"FILE",
             &file_,
             {"リクエストのファイル、または ssp_shiori_log.txt", "Raw requests, or ssp_shiori_log.txt"}},
            {"--library", &library_, {"この SHIORI（DLL）を通して再生します", "Replay through this SHIORI's exports"}},
            {"--format",
             &format_,
             {"full: 応答全体、brief: 1行ずつ、raw: 応答のバイト列そのまま",
              "full: whole responses; brief: a line each; raw: the exact bytes"},
             {"full", "brief", "raw"}},
            {"--explain", &explain_, {"返事のたびに理由を表示します", "Show why, after every reply"}},
        });
    }

    int run() override {
        const std::string bytes = read_bytes_or_fail(file_);
        if (bytes.find('\0') < 4 || bytes.starts_with("\xFF\xFE")) read_text_or_fail(file_);
        const std::vector<std::string> requests = read_requests(bytes);
        if (requests.empty()) throw Failure({"{0} にリクエストがありません。", "There is no request in {0}."}, {file_});
        if (library_) {
            through_library(*library_, requests);
        } else {
            through_engine(requests);
        }
        if (failures_ > 0) {
            print_error(tr({"{1} 件中 {0} 件のリクエストがエラーになりました。", "{0} of {1} requests failed."},
                           {std::to_string(failures_), std::to_string(requests.size())}));
        }
        return failures_ > 0 ? exit_problems : exit_success;
    }

private:
    void through_engine(const std::vector<std::string>& requests) {
        Explainer explainer;
        EngineOptions options = options_.engine_options();
        options.start = options_.start_time();
        options.tracer = &explainer;
        allow_base(options);
        Engine engine(std::move(options));
        if (explain_) explainer.follow(engine);
        for (const std::string& request : requests) {
            show(request, engine.request(request));
            for (const std::string& line : explainer.take()) print_line(paint(Colour::dim, "  | " + line));
        }
    }

    void through_library(const std::string& path, const std::vector<std::string>& requests) {
        if (explain_ || (options_.save && (options_.seed || options_.clock))) {
            throw Failure(
                {"--library は --explain と一緒に使えません。--save も付けるなら --seed と --clock も使えません。",
                 "--library does not go with --explain, nor with --save and either --seed or --clock."});
        }
        const std::string master = master_of(options_.engine_options().folder);
        std::optional<ScratchCopy> copy;
        if (!options_.save) {
            copy.emplace(master, ScratchCopy::Of::whole_ghost, options_.from_save);
            if (options_.seed) set_parameter_in(*copy, "SEED", std::to_string(*options_.seed));
            if (const std::optional<Time> start = options_.start_time())
                set_parameter_in(*copy, "CLOCK", format_time(*start));
        }
        std::optional<Library> library;
        try {
            library.emplace(path, copy ? copy->path() : utf8_path(std::filesystem::absolute(native_path(master))));
        } catch (const LibraryError& error) {
            throw Failure(
                error.cause == LibraryError::Cause::load_failed
                    ? Bilingual{"{0} を読み込めません: 初期化に失敗しました。", "Cannot load {0}: its load failed."}
                    : Bilingual{"{0} を読み込めません: SHIORI ではありません。",
                                "Cannot load {0}: it is not a SHIORI."},
                {path});
        } catch (const std::runtime_error& error) {
            throw Failure({"{0} を読み込めません: {1}", "Cannot load {0}: {1}"}, {path, error.what()});
        }
        for (const std::string& request : requests) show(request, library->request(request).value_or(""));
    }

    static std::string printable(std::string_view text) {
        std::string shown;
        for (const char byte : text) shown += byte == '\x01' ? "<1>" : byte == '\x02' ? "<2>" : std::string(1, byte);
        return without_controls(replace_invalid(shown));
    }

    static std::string title_of(std::string_view request) {
        const std::optional<WireMessage> message = parse_message(request, Charset::shift_jis);
        const std::optional<std::string_view> id = message ? message->find("ID") : std::nullopt;
        const std::string_view line = take_line(request);
        return printable(id ? std::string(line.substr(0, line.find(' '))) + ' ' + std::string(*id) : line);
    }

    void show(const std::string& request, const std::string& response) {
        const std::optional<WireMessage> message = parse_message(response, Charset::shift_jis);
        const int status = message ? status_number(message->first_line) : 0;
        failures_ += status < 200 || status >= 400 ? 1 : 0;
        if (status == 400 && !parse_message(request)) {
            print_error(
                tr({"このリクエストは読めません。ヘッダーには「:」が必要で、ファイルの文字コードは Charset "
                    "の行と同じでなければなりません。",
                    "This request cannot be read. Each header needs a colon, and the file must be saved in the charset "
                    "that its Charset line names."}));
        }

        if (format_ == "raw") return write_console(Stream::output, response);
        if (format_ == "brief") {
            return print_line(
                title_of(request) + '\t' + std::to_string(status) + '\t' +
                printable(message ? message->find("Value").value_or(message->find("Result").value_or("")) : ""));
        }
        print_line(paint(Colour::bold, "--> " + title_of(request)));
        print_line(printable(message ? message->first_line : response));
        for (const Header& header : message ? message->headers : std::vector<Header>())
            print_line(printable(header.name) + ": " + printable(header.value));
        print_line();
    }

    RunOptions options_;
    std::string file_;
    std::optional<std::string> library_;
    std::string format_ = "full";
    bool explain_ = false;
    int failures_ = 0;
};

const Registration replay_command("replay", {"SHIORI リクエストを再生します", "Replay SHIORI requests"},
                                  make_command<ReplayCommand>);

}  // namespace
}  // namespace kibun::cli
