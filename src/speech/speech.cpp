#include "speech/speech.h"

#include <algorithm>

#include "text/strings.h"

namespace kibun {
namespace {

constexpr std::string_view callback_prefix = "kibun.";
constexpr int hash_digits = 16;

}  // namespace

std::string Callback::id() const {
    return std::string(callback_prefix) + to_hex(block, hash_digits) + bytes_to_hex(argument);
}

std::optional<Callback> Callback::from_id(std::string_view id) {
    if (!id.starts_with(callback_prefix)) return std::nullopt;
    id.remove_prefix(callback_prefix.size());
    const std::optional<std::uint64_t> block = parse_hex(id.substr(0, hash_digits));
    const std::optional<std::string> argument =
        id.size() < hash_digits ? std::nullopt : bytes_from_hex(id.substr(hash_digits));
    return block && argument && is_utf8(*argument) ? std::optional(Callback{*block, *argument}) : std::nullopt;
}

Speech::Segment& Speech::add(Kind kind, std::string_view text) {
    if (segments_.empty()) {
        segments_.reserve(16);
        buffer_.reserve(256);
    }
    segments_.push_back({kind, Origin::outside, 0, 0, {}, to_id(buffer_.size()), to_id(text.size())});
    buffer_ += text;
    return segments_.back();
}

void Speech::add_speaker(int scope, std::optional<int> face) {
    Segment& segment = add(Kind::speaker, {});
    segment.scope = static_cast<std::uint8_t>(scope);
    segment.face = face;
}

void Speech::add_choice(std::string_view label, const Callback& callback) {
    add_text(label, Origin::author);
    turn_into_choice(mark() - 1, callback, 0, Quoting::commas_only);
}

void Speech::turn_into_choice(Mark label, const Callback& callback, std::uint8_t indent, Quoting quoting) {
    std::string text;
    bool new_line = false;
    for (const Segment& segment : std::span(segments_).subspan(label)) {
        new_line |= segment.kind == Kind::line;
        if (segment.kind != Kind::text || segment.size == 0) continue;
        if (std::exchange(new_line, false) && !text.empty()) text += ' ';
        if (segment.origin == Origin::outside) {
            append_inert(text, text_of(segment), InertPlace::tag_argument);
        } else {
            text += text_of(segment);
        }
    }
    take_back(label);
    add(Kind::label, label_argument(text, quoting)).indent = indent;
    add(Kind::choice, callback.id());
}

void Speech::append(const Speech& other, const Segment& segment) {
    Segment& copy = add(segment.kind, other.text_of(segment));
    const Id begin = copy.begin;
    copy = segment;
    copy.begin = begin;
}

void Speech::append(const Speech& other, Mark from) {
    if (from == 0 && segments_.empty()) {
        *this = other;
        return;
    }
    for (const Segment& segment : std::span(other.segments_).subspan(from)) append(other, segment);
}

void Speech::follow_with(const Speech& other) {
    if (other.is_silent()) return;
    if (!segments_.empty()) add_line();
    if (!segments_.empty() && other.segments_.front().kind != Kind::speaker) add_speaker(main_scope, std::nullopt);
    append(other);
}

void Speech::add_postscript(const Speech& other) {
    if (other.is_silent()) return;
    const auto ends = [&](const Segment& segment) { return segment.kind == Kind::markup && text_of(segment) == "\\e"; };
    take_back(static_cast<Mark>(std::find_if(segments_.begin(), segments_.end(), ends) - segments_.begin()));
    follow_with(other);
}

void Speech::take_back(Mark mark) {
    if (mark >= segments_.size()) return;
    buffer_.resize(segments_[mark].begin);
    segments_.erase(segments_.begin() + static_cast<std::ptrdiff_t>(mark), segments_.end());
}

bool Speech::is_silent(Mark from) const {
    for (; from < segments_.size(); ++from) {
        if (segments_[from].face || !trim(text_of(segments_[from])).empty()) return false;
    }
    return true;
}

std::string Speech::plain_text(Mark from, char between_lines) const {
    std::string text;
    text.reserve(from < segments_.size() ? buffer_.size() - segments_[from].begin + 4 : 0);
    bool new_line = false;
    for (; from < segments_.size(); ++from) {
        const Segment& segment = segments_[from];
        new_line |= segment.kind == Kind::line;
        if (segment.kind != Kind::text || segment.size == 0) continue;
        if (std::exchange(new_line, false) && !text.empty()) text += between_lines;
        text += text_of(segment);
    }
    return text;
}

Value Speech::plain_value(Mark from) const {
    const auto is_outside = [](const Segment& each) {
        return each.kind == Kind::text && each.origin == Origin::outside;
    };
    const std::span<const Segment> rest = std::span(segments_).subspan(from);
    return {plain_text(from), std::any_of(rest.begin(), rest.end(), is_outside)};
}

}  // namespace kibun
