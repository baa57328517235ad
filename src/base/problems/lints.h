// What only `kibun check` looks for: dictionaries that load, but cannot do what their author meant.
#pragma once

#include "base/diagnostic.h"

namespace kibun::problem {

inline constexpr Problem misspelt_event{"misspelt-event",
                                        Severity::warning,
                                        {"「{0}」というイベントは来ません。", "No event is named \"{0}\"."},
                                        {"名前を直すか、\\![raise,{0}] で自分で起こしてください。",
                                         "Mend the name, or raise it yourself with \\![raise,{0}]."}};

inline constexpr Problem misspelt_standard_block{
    "misspelt-standard-block",
    Severity::warning,
    {"標準の会話は「{0}」を呼びません。", "The standard conversation never calls \"{0}\"."},
    {"標準の返事を置きかえるには、同じ名前をつけます。名前は docs/ja/conversation.md にあります。",
     "A block replaces a standard reply by having its name. docs/en/conversation.md has the names."}};

inline constexpr Problem unknown_profile_item{
    "unknown-profile-item",
    Severity::warning,
    {"プロフィールの項目「{0}」は、どの返事にも使われません。", "No reply uses the profile's item \"{0}\"."},
    {"英語のプロフィールの項目は docs/en/conversation.md にあります。ほかのことには、@keys のある reply で答えます。",
     "docs/en/conversation.md lists the items. To answer anything else, write a reply with @keys."}};

inline constexpr Problem unknown_detail{"unknown-detail",
                                        Severity::warning,
                                        {"このイベントに「{0}」は付きません。", "This event never comes with \"{0}\"."},
                                        {"使える名前: {1}。部位の名前は、シェルの surfaces.txt で決まります。",
                                         "It comes with: {1}. Parts are named in the shell's surfaces.txt."}};

inline constexpr Problem unreachable_block{
    "unreachable-block",
    Severity::warning,
    {"ブロック「{0}」はどこからも使われていません。", "Nothing can reach the block \"{0}\"."},
    {"ランダムトークは「# トーク」、なでられ反応は「# なでられ.Head」、メモは // で始めます。自分のブロックは ${{0}} "
     "や「> 選択肢 -> {0}」で使い、リソースには @resource を付けます。",
     "Idle talk is \"# talk\", an event starts with On, and a comment with //. Use a block of your own with ${{0}} or "
     "\"> label -> {0}\". A resource needs @resource."}};

inline constexpr Problem tag_without_block{
    "tag-without-block",
    Severity::warning,
    {"このタグが呼ぶブロック「{0}」がありません。", "This tag calls \"{0}\", and there is no such block."},
    {"「# {0}」のブロックを書くか、名前を直してください。", "Write a \"# {0}\" block, or mend the name."}};

inline constexpr Problem endless_block{
    "endless-block",
    Severity::error,
    {"ブロック「{0}」は自分を呼び続けて終わりません（{1}）。", "The block \"{0}\" calls itself for ever ({1})."},
    {"自分を呼ばない候補を足すか、@if で止まる条件を付けてください。",
     "Add a variant that does not call it, or an @if that ends the chain."}};

inline constexpr Problem never_enabled{
    "never-enabled",
    Severity::warning,
    {"このエントリは @off のままで、有効になることがありません。", "This entry is @off, and nothing enables it."},
    {"@id を付けて、どこかで @do enable(\"{0}\") してください。",
     "Give it an @id, and write @do enable(\"{0}\") somewhere."}};

inline constexpr Problem impossible_condition{
    "impossible-condition",
    Severity::warning,
    {"この条件は {0} がどの値でも成り立ちません。", "No value that {0} can take meets this condition."},
    {"不等号の向きと and / or を確かめてください。{0} の範囲は {1} です。",
     "Check the comparisons, and whether \"and\" should be \"or\". {0} runs over {1}."}};

inline constexpr Problem never_assigned{
    "never-assigned",
    Severity::warning,
    {"{0} はどこでも変わらないので、この条件は成り立ちません。",
     "Nothing ever changes {0}, so this condition never holds."},
    {"どこかに @do {0} += 1 のような行を書いてください。", "Write a line such as @do {0} += 1 somewhere."}};

inline constexpr Problem zero_chance{
    "zero-chance",
    Severity::warning,
    {"@chance が 0 なので、このエントリは使われません。", "With a @chance of 0, this entry never fires."},
    {"確率を上げるか、エントリを消してください。", "Raise the chance, or remove the entry."}};

inline constexpr Problem keys_ruled_out{"keys-ruled-out",
                                        Severity::warning,
                                        {"キーがすべて @not-any にも入っているので、このエントリは使われません。",
                                         "Every key is also in @not-any, so this entry never fires."},
                                        {"@not-any からそのキーを外してください。", "Take the keys out of @not-any."}};

inline constexpr Problem outranked{"outranked",
                                   Severity::warning,
                                   {"この候補は、優先度が高く条件のない {0} にいつも負けます。",
                                    "This variant always loses to {0}, which has a higher priority and no gate."},
                                   {"そちらに @if を付けるか、@priority をそろえてください。",
                                    "Give that one an @if, or give both the same @priority."}};

inline constexpr Problem frame_without_reply{
    "frame-without-reply",
    Severity::warning,
    {"この候補は返事を式の中でしか使っていないので、返事があるときには選ばれません。",
     "This frame uses the reply only in an expression, so it is never chosen when there is a reply."},
    {"せりふに、そのままの ${reply} を入れてください。語尾を変えるなら @style を使います。",
     "Put a plain ${reply} in its speech. To change the wording of replies, use @style."}};

inline constexpr Problem lore_without_keys{
    "lore-without-keys",
    Severity::warning,
    {"会話中に入れる lore にキーも条件もないので、話題に関係なく毎回使われます。",
     "This chat-history lore has no key and no condition, so it is used whatever the subject."},
    {"@keys を付けてください。いつも使うなら @always にします。",
     "Add @keys, or mark it @always if that is what you mean."}};

inline constexpr Problem buried_lore{
    "buried-lore",
    Severity::notice,
    {"@depth {0} は会話の奥に埋もれます。", "At @depth {0}, this lore is buried far back in the chat."},
    {"大事な内容は 2〜4 にしてください。", "Keep what matters at a depth of 2 to 4."}};

inline constexpr Problem stages_overlap{
    "stages-overlap",
    Severity::warning,
    {"{1} の段階と範囲が重なっています（{0}）。", "This stage overlaps the one at {1}, for {0}."},
    {"「< 26」と「>= 26 and < 51」のように、境目を同じ数にしてください。",
     "Let them meet at one number, as \"< 26\" and \">= 26 and < 51\" do."}};

inline constexpr Problem stages_leave_gap{
    "stages-leave-gap",
    Severity::warning,
    {"{1} の段階との間にすき間があります（{0}）。", "No stage covers {0}, between this one and the one at {1}."},
    {"「< 26」と「>= 26 and < 51」のように、境目を同じ数にしてください。",
     "Let them meet at one number, as \"< 26\" and \">= 26 and < 51\" do."}};

inline constexpr Problem short_latin_key{
    "short-latin-key",
    Severity::warning,
    {"短いキー「{0}」は、ほかの単語の中にも一致します。", "The short key \"{0}\" also matches inside longer words."},
    {"@whole-word を付けてください。", "Add @whole-word."}};

inline constexpr Problem missing_surface{"missing-surface",
                                         Severity::warning,
                                         {"シェルにサーフェス {0} がありません。", "The shell has no surface {0}."},
                                         {"番号を直すか、shell/master に surface{0}.png を足してください。",
                                          "Mend the number, or add surface{0}.png to shell/master."}};

inline constexpr Problem needs_affect{
    "needs-affect",
    Severity::warning,
    {"AFFECT が 0 なので、ここの {0} は何もしません。", "AFFECT is 0, so {0} does nothing here."},
    {"kibun.ini に AFFECT=1 と書いてください。", "Write AFFECT=1 in kibun.ini."}};

}  // namespace kibun::problem
