// `kibun config`: reads and changes kibun.ini, keeping its comments and order.
#include "base/limits.h"
#include "base/problems/files.h"
#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "cli/edit/edited_file.h"
#include "compiler/load.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/spelling.h"

namespace kibun::cli {
namespace {

class ConfigCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"ACTION", &action_, {"get か set", "get or set"}},
                {"[KEY]", &key_, {"項目。get で省くとすべて", "The parameter. For get, default: all"}},
                {"[VALUE]", &value_, {"set する値", "The value to set"}}};
    }

    int run() override {
        put_action_second(ghost_, action_, {"get", "set"});
        master_ = master_folder(ghost_);
        if (const std::size_t equals = key_.find('='); equals != std::string::npos && !value_) {
            value_ = key_.substr(equals + 1);
            key_.resize(equals);
        }
        if ((action_ == "set") != value_.has_value())
            throw Failure({"書き方: kibun config GHOST get [KEY]、kibun config GHOST set KEY VALUE",
                           "Write: kibun config GHOST get [KEY], or kibun config GHOST set KEY VALUE"});
        if (value_) {
            set(*value_);
        } else {
            get();
        }
        return exit_success;
    }

private:
    /// kibun.ini with this text, and descript.txt for the speakers' names.
    [[nodiscard]] LoadedGhost compile_with(std::string ini) const {
        return compile_ghost({{std::string(ini_name), std::move(ini)},
                              {std::string(descript_name),
                               read_file(master_of(master_) + '/' += descript_name, limits::file_bytes).bytes}});
    }

    [[nodiscard]] EditedFile open_ini() const {
        const std::string path = master_ + '/' += ini_name;
        return {path, declared_charset(read_file(path, limits::file_bytes).bytes)};
    }

    void warn_of_overlay() const {
        Reporter ignored;
        const std::string overlay = read_overlays(master_).front().bytes;
        for (const Setting& setting : read_ini({no_id, replace_invalid(overlay)}, ignored)) {
            if (!key_.empty() && fold(setting.key) != fold(key_)) continue;
            print_error(tr(
                {"このパソコンでは、{0} の {1}={2} が優先されます。", "On this machine, {1}={2} in {0} wins over it."},
                {std::string(settings_name), setting.key, setting.value}));
        }
    }

    void get() const {
        const LoadedGhost loaded = compile_with(std::string(byte_order_mark) + open_ini().source.text);
        for (const Diagnostic& diagnostic : loaded.dictionary.diagnostics) {
            if (diagnostic.file == ini_name) print_error(diagnostic.one_line(language()));
        }
        warn_of_overlay();
        NearestName nearest(key_);
        std::optional<std::string> found;
        for (const Setting& setting : list_parameters(loaded.parameters)) {
            if (key_.empty()) print_line(setting.key + '=' + setting.value);
            if (fold(setting.key) == fold(key_)) found = setting.value;
            nearest.consider(setting.key);
        }
        if (found) print_line(*found);
        if (found || key_.empty()) return;
        throw Failure(nearest.best().empty() ? Bilingual{"{0} という項目はありません。", "There is no parameter {0}."}
                                             : Bilingual{"{0} という項目はありません。もしかして {1} ですか？",
                                                         "There is no parameter {0}. Did you mean {1}?"},
                      {key_, nearest.best()});
    }

    void set(const std::string& value) const {
        EditedFile ini = open_ini();
        ini.source.text = with_setting(ini.source.text, key_, value);
        Reporter ignored;
        Id line = 0;
        for (const Setting& setting : read_ini(ini.source, ignored)) {
            if (fold(setting.key) == fold(key_) && setting.value == value) line = setting.where.line;
        }
        if (line == 0)
            throw Failure({"その項目と値は kibun.ini の1行に書けません。",
                           "That key and value do not make one line of kibun.ini."});

        const LoadedGhost loaded = compile_with(std::string(byte_order_mark) + ini.source.text);
        for (const Diagnostic& diagnostic : loaded.dictionary.diagnostics) {
            if (diagnostic.file != ini_name || diagnostic.line != line) continue;
            const std::string text = diagnostic.message(language()) + ' ' + diagnostic.hint(language());
            // Thresholds can only be moved one at a time.
            if (diagnostic.problem != &problem::thresholds_out_of_order &&
                diagnostic.problem != &problem::repeated_parameter)
                throw Failure::saying(text);
            print_error(text);
        }
        if (!ini.marked) ini.charset = loaded.parameters.charset;
        ini.write();
        print_line(tr({"{0}={1} にしました。", "Set {0}={1}."}, {key_, value}));
        warn_of_overlay();
    }

    std::string ghost_;
    std::string action_;
    std::string key_;
    std::optional<std::string> value_;
    std::string master_;
};

const Registration config_command("config", {"kibun.ini を読み書きします", "Read or change kibun.ini"},
                                  make_command<ConfigCommand>);

}  // namespace
}  // namespace kibun::cli
