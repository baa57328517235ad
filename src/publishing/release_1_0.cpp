// The fingerprints of the standard files of Kibun 1.0.0. They never change.
#include "publishing/release.h"

namespace kibun {
namespace {

constexpr std::string_view japanese_1_0 = R"(version,1.0.0
language,ja
84df98803e3f078c,dict/standard/listening/basics.eliza
123bd27e59c3f8e1,dict/standard/listening/care.eliza
5e15ff77c3e0281a,dict/standard/listening/doings.eliza
bfc0c2591af65650,dict/standard/listening/everyday.eliza
2dd9b6d0650ac91e,dict/standard/listening/food.eliza
3e530ab3c40eacc2,dict/standard/listening/ghost.eliza
eb856f7a8b30bec0,dict/standard/listening/greetings.eliza
e0c57c098c5a25c0,dict/standard/listening/groups.txt
df5c9a9e6dd81d80,dict/standard/listening/judgements.eliza
11bbdf527820ebb7,dict/standard/listening/leisure.eliza
3cbc0bc5791a9de0,dict/standard/listening/life.eliza
9fa1b87720a63f27,dict/standard/listening/likes.eliza
398082e2db99d89a,dict/standard/listening/mentions.eliza
5ad28d4ee427d748,dict/standard/listening/moods.eliza
7a56d70abd01c7eb,dict/standard/listening/questions.eliza
55e4ad0052e9811a,dict/standard/listening/remarks.eliza
0cbbbb22df6eb41e,dict/standard/listening/responses.eliza
f8b729ffe84216f2,dict/standard/listening/vague.eliza
d0fc741fae78b44b,dict/standard/listening/weather.eliza
00a4214659c953d3,dict/standard/words/adjectives.csv
282bea5939e9eefb,dict/standard/words/blockers.csv
99944a85f7394bf5,dict/standard/words/daily.csv
656ab031a4421715,dict/standard/words/drinks.csv
8468963a56b81a9d,dict/standard/words/feelings.csv
7058f153e717c708,dict/standard/words/food.csv
b4a2454722295d7c,dict/standard/words/health.csv
1947dc234a1692a7,dict/standard/words/ingredients.csv
0a36082d5e650bfe,dict/standard/words/leisure.csv
e2b73ee4eb92d593,dict/standard/words/manners.csv
927ad65b05c13455,dict/standard/words/nature.csv
a1acd3f1261bdec7,dict/standard/words/people.csv
38be085009925c5b,dict/standard/words/places.csv
4d9fc5976d4c437c,dict/standard/words/sweets.csv
7ce9733fb4b37d8b,dict/standard/words/things.csv
646d4f1718785791,dict/standard/words/verbs.csv
b82140200a562715,dict/standard/words/wildlife.csv
38ec358eb7f198a3,dict/standard/words/work.csv
68df5a43e906945e,kibun-licence.txt
)";

constexpr std::string_view english_1_0 = R"(version,1.0.0
language,en
e6d05cf5a7cf7ee0,dict/standard/listening/basics.eliza
c38007d214c4bc62,dict/standard/listening/care.eliza
086dbe8f9f23cc42,dict/standard/listening/ghost.eliza
0d2182ad04490ede,dict/standard/listening/greetings.eliza
a551c9b668c5e3c4,dict/standard/listening/groups.txt
a3a8a43ad9867e59,dict/standard/listening/likes.eliza
87176fb69e888a7f,dict/standard/listening/moods.eliza
a8efa7d3cb9ba45d,dict/standard/listening/questions.eliza
f2ad6db51d766ba6,dict/standard/listening/remarks.eliza
0d8f9d893af66d99,dict/standard/listening/topics.eliza
d519c75558b6d24c,dict/standard/listening/vague.eliza
350b4d7158ea7632,dict/standard/words/feelings.csv
a50c792293b955aa,dict/standard/words/food.csv
0b14deec0c697e0b,dict/standard/words/life.csv
213962ab5be753dd,dict/standard/words/world.csv
68df5a43e906945e,kibun-licence.txt
)";

}  // namespace

ReleaseRecord record_of_1_0(Language language) {
    return ReleaseRecord::read(language == Language::ja ? japanese_1_0 : english_1_0).value_or(ReleaseRecord{});
}

}  // namespace kibun
