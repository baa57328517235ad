// After its head a predicate is a chain of endings: 行き|たく|なかった|んだ|よね. Each is looked up, longest first, in
// one table. A key is the kana of its tokens, with the last one either as typed or as its lemma, so an ending is found
// however the lattice cut it up, and inflects like a word.
#include "hearing/japanese/predicate.h"

#include <algorithm>
#include <unordered_map>

#include "text/strings.h"

namespace kibun::japanese {
namespace {

enum class Effect : std::uint8_t {
    nothing,
    derives,
    negation,
    polite,
    ongoing,
    completed,
    passive,
    potential,
    excessive,
    failed,
    favour,
    attempt,
    going,
    wish,
    duty,
    forbidden,
    advice,
    hope,
    hearsay,
    guess,
    seeming,
    think,
    intend,
    request,
    question,
    musing,
    sharing,
    explaining,
    rhetorical,
    copula,
    final,
};

/// What an ending may follow.
enum After : unsigned {
    te = 1,
    stem = 2,
    finite = 4,
    noun = 8,
    conditional = 16,
    volitional = 32,
    cha = 64,
    particle = 128,
    any = 255
};

struct EndingRow {
    unsigned after;
    Effect effect;
    std::string_view keys;
};

constexpr EndingRow ending_rows[] = {
    {stem | te | cha, Effect::negation, "ない ぬ はない もない ねえ なんかない なんてない"},
    {noun, Effect::negation, "じゃない ではない でもない でない なわけじゃない なわけではない なわけない"},
    {finite | noun, Effect::negation, "ってわけじゃない ってわけではない というわけではない というわけじゃない"},
    {finite, Effect::negation,
     "ことがない ことない ことはない こともない わけじゃない わけではない わけない わけがない はずがない はずない "
     "きがしない きしない きになれない"},
    {finite, Effect::nothing,
     "ことがある ことある ことはある こともある ときがある ところ とこ ばかりだ ばっかりだ ばっかだ ばかり だけ わけだ "
     "わけ ものだ もんだ ようになる ようにする かんじ こと やつ"},
    {finite | noun | te | particle, Effect::nothing, "というか っていうか ってかんじ というかんじ みたいなかんじ"},
    {stem | te | cha, Effect::nothing, "ある はある もある ございます"},
    {noun, Effect::nothing,
     "じゃある ではある だけ ばかり ばっかり ばっか ばかりだ ばっかりだ ばっかだ ぎみだ 気味だ がちだ 的だ"},
    {te, Effect::nothing,
     "おく とく あげる やる 仕方ない しかたない しょうがない たまらない いける いく 行く ばかり ばっかり"},
    {stem, Effect::nothing,
     "とく どく がる がちだ やがる まくる 続ける 始める 出す 切る きる 直す がたい げだ めだ はする もする っぱなし "
     "ぱなし なさる"},
    {stem, Effect::derives, "する なる になる くなる やすい にくい づらい させる せる す さす 終わる 終える かける"},
    {stem | te | cha, Effect::polite, "ます"},
    {te, Effect::ongoing, "いる る おる はいる いらっしゃる"},
    {stem, Effect::ongoing, "おる"},
    {te | cha, Effect::completed, "しまう う まう"},
    {stem, Effect::completed, "ちまう じまう"},
    {stem | te, Effect::passive, "れる られる"},
    {finite, Effect::potential, "ことができる こともできる ことはできる"},
    {stem | noun, Effect::excessive, "すぎる すぎ"},
    {stem, Effect::failed, "忘れる 損ねる 損なう そびれる 逃す 間違える"},
    {te, Effect::favour, "くれる もらう もらえる いただく 頂ける いただける くださる"},
    {te, Effect::attempt, "みる 見る"},
    {te, Effect::going, "来る 参る"},
    {stem | te, Effect::wish, "たい"},
    {te, Effect::wish, "欲しい みたいだ"},
    {finite, Effect::wish, "ように"},
    {finite, Effect::duty, "べきだ べき しかない ひつようがある"},
    {stem, Effect::duty, "ざるを得ない"},
    {te | cha, Effect::forbidden, "はいけない はだめ だめ いけない はならない"},
    {finite | noun, Effect::advice, "ほうがいい かたがいい ほうがまし ほういい"},
    {conditional, Effect::hope, "いい"},
    {finite, Effect::hope, "といい"},
    {te, Effect::advice, "もいい いい"},
    {finite | noun | particle, Effect::hearsay,
     "らしい んだって のだって だって だそうだ とのこと ってきいた ときいた ってきいて ときいて とききました "
     "んですって ってさ"},
    {any, Effect::seeming, "そうだ さそうだ"},
    {finite | noun, Effect::guess,
     "みたいだ ようだ のようだ っぽい ぽい かもしれない かもしれぬ かもしれません かもしんない かも だろう はずだ はず "
     "きがする きする ようなきがする きもする にちがいない"},
    {finite | noun | volitional | particle, Effect::think,
     "と思う とは思う って思う と思える とは思える とも思う と考える"},
    {volitional, Effect::think, "とする"},
    {finite | noun, Effect::intend, "つもりだ つもり よてい のよてい ことにする ことになる"},
    {stem | te, Effect::request, "なさい ください ちょうだい ごらん くれ"},
    {finite | noun | volitional | particle, Effect::question, "か かい っけ"},
    {finite | noun | volitional | particle, Effect::musing, "かな かなあ かしら かね"},
    {any, Effect::sharing, "ね ねえ な なあ じゃん"},
    {finite, Effect::explaining, "のだ んだ の ん ねん"},
    {noun, Effect::explaining, "んだ なのだ なんだ なの なん"},
    {finite, Effect::rhetorical, "じゃない んじゃない のではない のでは んじゃね"},
    {noun, Effect::rhetorical, "じゃないか じゃないですか じゃないかな  なんじゃない じゃね"},
    {finite | noun, Effect::copula, "だ"},
    {finite | noun | te | volitional | particle, Effect::final, "よ わ ぞ ぜ さ さあ もん もの っす ってば なう や"},
};

const std::unordered_multimap<std::string_view, const EndingRow*>& endings_by_key() {
    static const auto index = [] {
        std::unordered_multimap<std::string_view, const EndingRow*> keys;
        for (const EndingRow& row : ending_rows) {
            for (const std::string_view key : split(row.keys, U" ")) keys.emplace(key, &row);
        }
        return keys;
    }();
    return index;
}

unsigned position_after(const Morpheme& token) {
    switch (token.form) {
        case Form::te: return te;
        case Form::cha: return cha;
        case Form::conditional: return conditional;
        case Form::volitional: return volitional;
        case Form::continuative:
        case Form::irrealis:
        case Form::listing: return stem;
        case Form::plain:
        case Form::past:
        case Form::presumptive:
        case Form::attributive:
        case Form::imperative: return finite;
        case Form::stem:
            return token.is(Class::na_adjective) ? noun | stem
                   : token.is(Class::adjective)  ? stem | particle
                                                 : noun | stem | particle;
        case Form::none: break;
    }
    return token.is_particle() ? particle : noun;
}

bool closes(const Morpheme& token) {
    return token.is(Class::stop, Class::closing);
}

class EndingReader {
public:
    EndingReader(const Morphemes& tokens, Id head)
        : tokens_(tokens), at_(head + 1), after_(position_after(tokens[head])) {
        found_.head = head;
        found_.potential = tokens[head].potential || tokens[head].lemma == "できる";
        if (tokens[head].lemma == "欲しい") found_.mode = Mode::wish;
        found_.negated = tokens[head].lemma == "ない";
        inflect(tokens[head]);
    }

    Predicate read() {
        read_light_verb();
        found_.core_end = at_;
        constexpr int most_endings = 16;
        for (int count = 0; count < most_endings && (read_obligation() || read_ending()); ++count) {
        }
        read_prohibition();
        found_.link = read_link();
        found_.end = at_;
        return std::move(found_);
    }

private:
    void inflect(const Morpheme& token) {
        if (token.form == Form::none) return;
        found_.form = token.form;
        if (!tense_settled_)
            found_.past = found_.past || token.in(Form::past) ||
                          (token.in(Form::presumptive) && token.text.find("たろ") != std::string::npos);
        found_.polite = found_.polite || token.text.find("です") != std::string::npos ||
                        token.text.find("でし") != std::string::npos;
        if (token.in(Form::presumptive) && found_.mode == Mode::fact) found_.mode = Mode::guess;
        if (token.in(Form::volitional)) found_.volitional = found_.intended = true;
    }

    void take(Id count) {
        at_ += count;
        inflect(tokens_[at_ - 1]);
        after_ = position_after(tokens_[at_ - 1]);
    }

    void read_light_verb() {
        const Morpheme& head = tokens_[found_.head];
        const Id gap = among(tokens_[at_].text, "を が は も") && head.is(Class::verbal_noun) ? 1 : 0;
        const Morpheme& verb = tokens_[at_ + gap];
        if (head.is(Class::verb, Class::adjective) || !among(verb.lemma, "する できる 致す")) return;
        found_.light_verb = true;
        found_.potential = verb.lemma == "できる";
        found_.derivations.push_back({at_ + gap, found_.potential ? "できる" : "する"});
        take(gap + 1);
    }

    /// 行かなきゃ, 行かないと, 行かなくてはいけない.
    bool read_obligation() {
        const Morpheme& last = tokens_[at_ - 1];
        if (found_.derivations.empty() || found_.derivations.back().token != at_ - 1 || !among(last.lemma, "ない ぬ") ||
            last.text.ends_with("たら"))
            return false;
        const bool needs_particle = last.in(Form::plain, Form::te);
        if (needs_particle ? tokens_[at_].text != (last.in(Form::te) ? "は" : "と")
                           : !last.in(Form::conditional, Form::cha))
            return false;
        Id next = at_ + (needs_particle ? 1 : 0);
        if (among(tokens_[next].base, "いける なる いく 行ける") && among(tokens_[next + 1].lemma, "ない ぬ")) {
            next += 2;
        } else if (among(tokens_[next].base, "いける なる") && tokens_[next + 1].text == "ませ") {
            next += 3;
        } else if (among(tokens_[next].lemma, "だめ いけない ならない")) {
            ++next;
        } else if (!tokens_[next].is(Class::stop, Class::final_particle, Class::copula) &&
                   !among(tokens_[next].text, "な なあ ね と って なのに")) {
            return false;
        }
        found_.negated = !found_.negated;
        found_.mode = Mode::duty;
        found_.derivations.pop_back();
        take(std::min(next, tokens_.size()) - at_);
        if (!found_.past) found_.form = Form::plain;
        after_ = finite | noun;
        found_.core_end = at_;
        return true;
    }

    bool read_ending() {
        constexpr Id most_tokens = 6;
        const EndingRow* best = nullptr;
        Id length = 0;
        std::string kana;
        const auto consider = [&](const std::string& key, Id count) {
            for (auto [row, end] = endings_by_key().equal_range(key); row != end; ++row) {
                const bool better = count > length || row->second < best;
                if ((row->second->after & after_) != 0 && better && fits(*row->second, count)) {
                    best = row->second;
                    length = count;
                }
            }
        };
        for (Id count = 1; count <= most_tokens && !tokens_[at_ + count - 1].is_mark(); ++count) {
            const Morpheme& token = tokens_[at_ + count - 1];
            if (token.form != Form::none || token.is_particle()) consider(kana + token.lemma, count);
            // 買い is not かい, and 出|ない is not でない.
            const bool by_sound =
                token.text == token.reading || among(token.text, "予定 感じ 下さい 頂戴 過ぎ 事 訳 方 気 時 必要 仕方");
            if (count == 1 &&
                (!by_sound || (token.is(Class::verb) && token.text.size() < 9 && !among(token.text, "くれ すぎ いけ"))))
                break;
            kana += token.reading.empty() ? token.text : token.reading;
            consider(kana, count);
        }
        if (best == nullptr) return read_negative_te();
        apply(best->effect, length);
        return true;
    }

    /// 笑うな. After other verbs this な is more often a sigh.
    void read_prohibition() {
        const Morpheme& last = tokens_[at_ - 1];
        const Id particle = last.text == "よ" ? at_ - 2 : at_ - 1;
        const bool follows_verb = particle == found_.head + 1
                                      ? tokens_[found_.head].in(Form::plain)
                                      : particle == found_.head + 2 && tokens_[particle - 1].text == "ん";
        if (!follows_verb || tokens_[particle].text != "な" || tokens_[particle].end - tokens_[particle].begin > 3)
            return;
        if (among(tokens_[found_.head].lemma, "笑う 見る 触る 来る 言う ふざける 寝る 泣く 喋る なめる 叩く"))
            found_.request = found_.negated = true;
    }

    /// 行かないで
    bool read_negative_te() {
        if (tokens_[at_ - 1].text != "ない" || tokens_[at_].text != "で") return false;
        found_.core_end = ++at_;
        found_.form = Form::te;
        after_ = te;
        return true;
    }

    [[nodiscard]] bool fits(const EndingRow& row, Id count) const {
        const Morpheme& before = tokens_[at_ - 1];
        const Morpheme& last = tokens_[at_ + count - 1];
        const Morpheme& next = tokens_[at_ + count];
        const bool last_word =
            next.is_mark() || next.is(Class::final_particle, Class::copula, Class::joining_particle, Class::auxiliary);
        // 食べたことない is an experience, and やることない is not.
        if (tokens_[at_].reading == "こと" && count > 1 && before.lemma != "ない" && among(last.lemma, "ない ある") &&
            (before.in(Form::plain, Form::attributive) || before.is(Class::adjective)) && tokens_[at_ + 1].text != "も")
            return false;
        // 異常|ない has dropped its が, and 行って|よかった is glad of it.
        if (before.is(Class::na_adjective) && among(tokens_[at_].lemma, "ない ある")) return false;
        if (row.effect == Effect::advice && before.in(Form::te) && !last.in(Form::plain)) return false;
        // 高くていい and 雨で来た are two clauses.
        if (before.in(Form::te) && !before.is(Class::verb, Class::auxiliary) && !before.is(Class::copula))
            return last.is_particle() || among(last.lemma, "仕方ない しょうがない たまらない");
        // So are 暑いので行った and 近いんで来た.
        if ((before.is(Class::copula) || among(before.lemma, "のだ んだ")) && before.in(Form::te))
            return among(last.lemma, "ない ある") || last.is_particle();
        if (last.text == "の" || last.text == "ん")
            return row.effect == Effect::negation || last_word || among(next.text, "か かな かも だ です");
        if (among(last.text, "こと やつ ところ とこ だけ わけ もの かんじ 感じ ばかり 予定 つもり ように だって"))
            return last_word;
        if (last.text == "か" && count > 1) return true;
        if (last.text == "か") return last_word || among(next.text, "と って");
        if (last.is(Class::copula) && before.text == "ない" && last.text == "で") return false;
        if (row.effect == Effect::rhetorical) return last.in(Form::plain, Form::none);
        if (row.effect == Effect::think && last.lemma == "する") return true;
        if (row.effect == Effect::guess && among(last.text, "ように みたいに ような みたいな")) return false;
        return !last.is(Class::case_particle, Class::interjection, Class::name) || last_word;
    }

    void derive(Id count, std::string_view lemma) { found_.derivations.push_back({at_ + count - 1, lemma}); }

    void suppose(Mode mode) {
        if (found_.mode == Mode::fact || mode == Mode::hearsay) found_.mode = mode;
    }

    void apply(Effect effect, Id count) {
        const Morpheme& last = tokens_[at_ + count - 1];
        const bool was_past = found_.past;
        const Form form = found_.form;
        if (effect <= Effect::wish) {
            apply_to_verb(effect, count);
        } else {
            apply_to_clause(effect, last);
        }
        take(count);
        // The tense and the form stay those of what is thought or heard: 行くと思って, 落ちたと聞いた.
        if (effect == Effect::hearsay || effect == Effect::intend)
            found_.past = was_past || (last.in(Form::past) && last.lemma == "つもりだ");
        tense_settled_ = tense_settled_ || effect == Effect::hearsay ||
                         (effect == Effect::intend && last.is(Class::verb, Class::auxiliary));
        // 食べたくなった is a wish of now.
        const bool arose = found_.mode == Mode::wish && effect <= Effect::going &&
                           std::any_of(found_.derivations.begin(), found_.derivations.end(),
                                       [](const Derivation& each) { return each.lemma == "なる"; }) &&
                           found_.derivations.back().lemma != "たい";
        if (arose || effect == Effect::advice || (effect == Effect::hope && !found_.regretted)) found_.past = false;
        if (effect == Effect::explaining && last.in(Form::stem)) found_.form = form;
        if (last.form == Form::none && last.is_noun()) found_.form = Form::none;
        if (effect == Effect::explaining && last.form == Form::none) after_ = noun | particle;
        if (effect < Effect::question) found_.core_end = at_;
    }

    void apply_to_verb(Effect effect, Id count) {
        const Morpheme& last = tokens_[at_ + count - 1];
        const bool names_another =
            effect == Effect::derives || (effect >= Effect::excessive && effect <= Effect::going);
        if (names_another) derive(count, last.lemma);
        if (effect == Effect::negation) {
            found_.negated = !found_.negated;
            derive(count, "ない");
        } else if (effect == Effect::passive) {
            found_.passive = true;
            derive(count, "れる");
        } else if (effect == Effect::wish) {
            found_.mode = Mode::wish;
            found_.favour = found_.favour || last.lemma == "欲しい";
            derive(count, last.lemma == "欲しい" ? "欲しい" : "たい");
        }
        found_.polite = found_.polite || effect == Effect::polite;
        // 頑張ってます has dropped its い.
        found_.ongoing =
            found_.ongoing || effect == Effect::ongoing || (effect == Effect::polite && tokens_[at_ - 1].in(Form::te));
        found_.completed = found_.completed || effect == Effect::completed;
        found_.potential = found_.potential || effect == Effect::potential;
        found_.excessive = found_.excessive || effect == Effect::excessive;
        found_.failed = found_.failed || effect == Effect::failed;
        found_.favour = found_.favour || effect == Effect::favour;
        found_.request = found_.request || (effect == Effect::favour && last.in(Form::imperative));
        if (effect == Effect::attempt || effect == Effect::going) {
            const bool changes = among(tokens_[at_ - 1].lemma, "なる 出る 増える 減る 降る");
            found_.intended =
                found_.intended || (!changes && (last.in(Form::plain) ||
                                                 (last.in(Form::continuative) && tokens_[at_ + count].text == "ます")));
        }
    }

    void apply_to_clause(Effect effect, const Morpheme& last) {
        if (effect == Effect::duty || effect == Effect::advice || effect == Effect::forbidden) {
            const bool leave = effect == Effect::advice && tokens_[at_ - 1].in(Form::te);
            if (!leave) found_.mode = Mode::duty;
            found_.advice = effect == Effect::advice;
            found_.negated = found_.negated != (effect == Effect::forbidden);
        } else if (effect == Effect::hope) {
            found_.mode = Mode::wish;
            found_.regretted = last.in(Form::past);
            found_.advice = !found_.regretted;
        } else if (effect == Effect::seeming) {
            suppose((after_ & finite) != 0 ? Mode::hearsay : Mode::guess);
        } else if (effect == Effect::hearsay) {
            suppose(Mode::hearsay);
        } else if (effect == Effect::guess || effect == Effect::rhetorical) {
            suppose(Mode::guess);
        } else if (effect == Effect::think) {
            found_.thinking = true;
            found_.question = found_.musing = false;
            if (!found_.volitional) suppose(Mode::guess);
        }
        found_.intended = found_.intended || effect == Effect::intend;
        found_.request = found_.request || effect == Effect::request;
        found_.question = found_.question || effect == Effect::question;
        found_.musing = found_.musing || effect == Effect::musing;
        found_.sharing = found_.sharing || effect == Effect::sharing;
        found_.explaining = found_.explaining || effect == Effect::explaining;
    }

    Link close_with(Link link, Id count) {
        at_ += count;
        while (tokens_[at_].is(Class::final_particle) || (tokens_[at_].is(Class::copula) && link == Link::reason))
            ++at_;
        return link;
    }

    Link read_link() {
        const Morpheme& last = tokens_[at_ - 1];
        const Morpheme& next = tokens_[at_];
        const Morpheme& second = tokens_[at_ + 1];
        if (among(next.text, "けど けれど けども けれども のに くせに ものの") ||
            (next.text == "が" && last.form != Form::none))
            return close_with(Link::contrast, 1);
        if (last.text.ends_with("のに")) return close_with(Link::contrast, 0);
        if (last.text.ends_with("ので") || (last.text == "んで" && last.is(Class::auxiliary)))
            return close_with(Link::reason, 0);
        if (among(next.text, "から し") && last.form != Form::none)
            return close_with(last.in(Form::te) ? Link::sequence : Link::reason, 1);
        if (next.text == "も" && last.in(Form::te)) return close_with(Link::contrast, 1);
        if (next.text == "なら" || (next.text == "は" && last.in(Form::te))) return close_with(Link::condition, 1);
        if (among(next.text, "ながら つつ")) return close_with(Link::sequence, 1);
        if (among(next.text, "って と なんて")) return read_quote();
        if (among(next.reading, "ほど くらい ぐらい") && last.form != Form::none) return close_with(Link::degree, 1);
        const bool particle_follows = second.is_particle() || second.is(Class::copula);
        if (last.form != Form::none && among(next.reading, "ため せい おかげ"))
            return close_with(Link::reason, particle_follows ? 2 : 1);
        if (last.form != Form::none &&
            among(next.reading, "とき あと まえ ころ うち まま あいだ たび さい ばあい まで ように よう"))
            return close_with(last.in(Form::past) ? Link::sequence : Link::condition, particle_follows ? 2 : 1);
        if (closes(next)) return Link::final;
        if (last.in(Form::conditional)) return Link::condition;
        if (last.in(Form::te, Form::listing, Form::continuative, Form::cha)) return Link::sequence;
        const bool noun_follows = next.is(Class::prefix) || (next.is_noun() && !next.is(Class::pronoun) &&
                                                             !among(next.lemma, "今日 明日 今 昨日"));
        const bool attributive = last.in(Form::attributive) || (last.in(Form::plain, Form::past) && !found_.polite &&
                                                                !found_.explaining && !last.is(Class::copula));
        if (attributive && (noun_follows || next.text == "の" || next.is(Class::opening))) return Link::modifier;
        return last.in(Form::attributive) ? Link::modifier : Link::final;
    }

    Link read_quote() {
        const Morpheme& next = tokens_[at_];
        const Morpheme& second = tokens_[at_ + 1];
        if (among(second.lemma, "言う いう 聞く 診断 告げる 書く 怒る 頼む 誘う 知る 分かる 感じる 思う"))
            return close_with(Link::quote, 1);
        if (next.text == "と" && second.text == "か")
            return close_with(closes(tokens_[at_ + 2]) ? Link::final : Link::sequence, 2);
        if (next.text == "と")
            return close_with(closes(second) || tokens_[at_ - 1].in(Form::past) ? Link::final : Link::condition, 1);
        if (next.text == "って" && (closes(second) || second.is(Class::final_particle))) {
            suppose(Mode::hearsay);
            return close_with(Link::final, 1);
        }
        return close_with(closes(second) ? Link::final : Link::sequence, 1);
    }

    const Morphemes& tokens_;
    Id at_;
    unsigned after_;
    Predicate found_;
    bool tense_settled_ = false;
};

}  // namespace

Predicate read_predicate(const Morphemes& tokens, Id head) {
    return EndingReader(tokens, head).read();
}

}  // namespace kibun::japanese
