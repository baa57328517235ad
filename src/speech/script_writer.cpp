#include "speech/script_writer.h"

#include <algorithm>
#include <array>

#include "speech/escape.h"
#include "text/characters.h"
#include "text/sakura_script.h"
#include "text/strings.h"

namespace kibun {
namespace {

enum Wait : int { no_wait, short_wait, long_wait };

/// ASCII marks count only before a space, which spares 3.14 and addresses.
Wait wait_after(char32_t c, char32_t next) {
    switch (c) {
        case U'、':
        case U'，':
        case U'…':
        case U'‥': return short_wait;
        case U'。':
        case U'！':
        case U'？': return long_wait;
        case ',':
        case ';': return next == ' ' || next == 0 ? short_wait : no_wait;
        case '.':
        case '!':
        case '?': return next == ' ' || next == 0 || is_japanese(next) ? long_wait : no_wait;
        default: return no_wait;
    }
}

/// Kana, kanji and the like. Each has three bytes, and takes no wait and no escape, so a run of them goes out whole.
constexpr bool is_letter(char32_t c) {
    return c >= U'ぁ' && c < U'！';
}

/// A wait goes after these, not before them.
bool clings(char32_t c) {
    return std::u32string_view(U"、，…‥。！？.!?」』）)”\"").find(c) != std::u32string_view::npos;
}

class ScriptWriter {
public:
    explicit ScriptWriter(const Staging& staging) : staging_(staging) {}

    std::string write(const Speech& speech) {
        script_.reserve(speech.bytes() * 3 / 2 + 32);
        const auto names_speaker = [](const Speech::Segment& segment) { return segment.kind == Speech::Kind::speaker; };
        if (staging_.embedded && std::none_of(speech.segments().begin(), speech.segments().end(), names_speaker)) {
            scope_ = main_scope;
            after_tag_ = true;
        }
        if (staging_.opening) {
            for (const int scope : {main_scope, partner_scope})
                show(scope, staging_.cast.resting_face(scope, staging_.level));
            wanted_scope_ = main_scope;
        }
        for (auto segment = speech.segments().begin(); segment != speech.segments().end() && !ended_; ++segment) {
            write_segment(*segment, speech.text_of(*segment));
        }
        if (staging_.closing && !openings.offers_choices && !openings.opens_input && !openings.closes) {
            // The last words should stay long enough to be read.
            if (waits() && last_text_scope_ >= 0) script_ += "\\_w[1000]";
            script_ += "\\-";
            openings.closes = true;
        }
        return std::move(script_ += staging_.embedded ? "" : "\\e");
    }

    Openings openings;

private:
    struct Balloon {
        int last_line = -1;  ///< The line of speech that last put text here.
        std::optional<int> face;
    };

    [[nodiscard]] bool waits() const { return staging_.waits && staging_.parameters.auto_wait; }
    Balloon& balloon() { return balloons_[static_cast<std::size_t>(scope_)]; }

    void write_segment(const Speech::Segment& segment, std::string_view content) {
        using enum Speech::Kind;
        switch (segment.kind) {
            case text: write_text(content); break;
            case markup: write_markup(content); break;
            case line: ++line_; break;
            case speaker:
                // A partial sentence may change speaker in the middle of a line.
                if (segment.scope != wanted_scope_) ++line_;
                show(segment.scope,
                     segment.face ? segment.face : staging_.cast.level_face(segment.scope, staging_.level));
                break;
            case enter: callers_.push_back(wanted_scope_); break;
            case leave:
                if (!callers_.empty()) wanted_scope_ = callers_.back();
                if (!callers_.empty()) callers_.pop_back();
                break;
            case label:
                wait_ = no_wait;
                if (segment.indent > 0) balloon().last_line = line_;
                begin_visible();
                if (segment.indent > 0) script_ += "\\_l[" + std::to_string(segment.indent) + "em,]";
                script_.append("\\![*]\\q[") += content;
                break;
            case choice:
                script_.append(",").append(content) += ']';
                openings.offers_choices = after_tag_ = true;
                break;
            case ask:
                script_.append("\\![open,inputbox,").append(content) += ",-1]";
                openings.opens_input = after_tag_ = true;
                break;
        }
    }

    void write_tag(std::string_view tag) {
        script_ += tag;
        after_tag_ = true;
    }

    void write_wait() {
        constexpr int step = 50;
        const int time = wait_ == short_wait ? staging_.parameters.short_wait_ms : staging_.parameters.long_wait_ms;
        if (wait_ != no_wait && waits() && time > 0)
            write_tag(time % step == 0 && time < 10 * step ? "\\w" + std::to_string(time / step)
                                                           : "\\_w[" + std::to_string(time) + ']');
        wait_ = no_wait;
    }

    void show(int scope, std::optional<int> face) {
        wanted_scope_ = scope;
        if (scope != scope_) {
            if (last_text_scope_ == scope_ && scope_ >= 0) wait_ = long_wait;
            write_wait();
            write_tag(scope == main_scope      ? "\\0"
                      : scope == partner_scope ? "\\1"
                                               : "\\p[" + std::to_string(scope) + "]");
            scope_ = scope;
        }
        if (!face || face == balloon().face) return;
        write_wait();
        write_tag("\\s[" + std::to_string(*face) + "]");
        balloon().face = face;
    }

    void open_scope() {
        if (scope_ != wanted_scope_)
            show(wanted_scope_, scope_ < 0 ? staging_.cast.level_face(wanted_scope_, staging_.level) : std::nullopt);
    }

    /// Breaks the line if this balloon has text from an earlier one.
    void begin_visible() {
        open_scope();
        if (balloon().last_line >= 0 && balloon().last_line != line_) {
            write_wait();
            write_tag(last_text_scope_ == scope_ ? "\\n" : "\\n\\n[half]");
        }
        balloon().last_line = line_;
        last_text_scope_ = scope_;
    }

    void write_text(std::string_view text) {
        if (text.empty()) return;
        begin_visible();
        for (std::size_t position = 0; position < text.size();) {
            const std::size_t begin = position;
            const char32_t c = next_char(text, position);
            if (wait_ != no_wait && !clings(c)) write_wait();
            // Straight after a tag, a bracket would be read as its argument.
            if (c == '[' && after_tag_) script_ += "\\_w[0]";
            if (c >= 0x3000) {
                while (is_letter(c) && is_letter(char_at(text, position))) position += 3;
                script_.append(text, begin, position - begin);
            } else {
                append_balloon_char(script_, c);
            }
            after_tag_ = after_tag_ && is_control(c);
            if (!is_letter(c)) wait_ = std::max(wait_, wait_after(c, char_at(text, position)));
        }
    }

    void write_markup(std::string_view markup) {
        const Tag tag = (markup.starts_with('\\') ? read_tag(markup) : std::nullopt).value_or(Tag{});
        if (tag.name == "e") {
            ended_ = true;
            return;
        }
        if (tag.name == "-" && staging_.staying) return;
        // An author's own wait replaces the automatic one.
        if (tag.name == "w" || tag.name == "_w" || tag.name == "__w" || tag.name == "x") wait_ = no_wait;
        write_wait();

        const bool choice = tag.name == "q" || tag.name == "__q";
        if (tag.name.empty() || choice || markup == "\\![*]" || tag.name == "_a" || tag.name == "_u" ||
            tag.name == "_m" || tag.name == "&") {
            begin_visible();
        } else if (const std::optional<int> scope = tag.scope()) {
            wanted_scope_ = scope_ = std::clamp(*scope, 0, highest_scope);
        } else if (tag.name != "C") {
            open_scope();
        }
        write_tag(markup);

        openings.note(tag);
        if (tag.name == "s") balloon().face.reset();
        if (tag.name == "c" && tag.argument.empty()) balloon().last_line = -1;
        if (tag.name == "x" && tag.argument.empty()) {
            // A click clears every balloon and hands the word back to the main character.
            for (Balloon& each : balloons_) each.last_line = -1;
            scope_ = main_scope;
            last_text_scope_ = -1;
        }
    }

    const Staging& staging_;
    std::string script_;
    std::array<Balloon, highest_scope + 1> balloons_;
    std::vector<int> callers_;
    int scope_ = -1;
    int wanted_scope_ = main_scope;
    int last_text_scope_ = -1;
    int line_ = 0;
    Wait wait_ = no_wait;
    bool after_tag_ = false;
    bool ended_ = false;
};

}  // namespace

Script Script::write(const Speech& speech, const Staging& staging) {
    ScriptWriter writer(staging);
    Script script;
    script.text_ = writer.write(speech);
    script.openings = std::move(writer.openings);
    return script;
}

Script Script::write_plain(const Speech& speech, bool list) {
    Script script;
    std::string& text = script.text_;
    for (const Speech::Segment& segment : speech.segments()) {
        const std::string_view part = speech.text_of(segment);
        if (segment.kind == Speech::Kind::line) text += list ? '\x02' : ' ';
        if (segment.kind == Speech::Kind::text) append_inert(text, part, InertPlace::resource);
        if (segment.kind != Speech::Kind::markup) continue;
        for (const char byte : part) {
            while (list && byte == '|' && text.ends_with(' ')) text.pop_back();
            if (!(list && byte == ' ' && text.ends_with('\x01'))) text += list && byte == '|' ? '\x01' : byte;
        }
    }
    return script;
}

Script Script::write_translated(const Speech& speech, const MaskedScript& original) {
    Script script;
    for (const Speech::Segment& segment : speech.segments()) {
        if (segment.kind == Speech::Kind::markup) script.text_ += speech.text_of(segment);
        if (segment.kind == Speech::Kind::text) original.restore(speech.text_of(segment), script.text_);
    }
    return script;
}

}  // namespace kibun
