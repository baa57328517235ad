#include <algorithm>
#include <random>

#include "hearing/names.h"
#include "support/catch.h"
#include "support/hearer.h"
#include "text/characters.h"

namespace kibun::test::english {
namespace {

const Hearer& ear() {
    return standard_hearer("en");
}

Frame frame_of(const std::string& message) {
    return ear().hear(message).frame();
}

template <typename Part>
std::string typed(const Utterance& heard, const Part& part) {
    return std::string(heard.text.original(part.begin, part.end));
}

std::string lemmas(const std::string& message) {
    std::string all;
    for (const HeardToken& token : ear().hear(message).tokens) all += (all.empty() ? "" : " ") + token.lemma;
    return all;
}

Strings clauses(const std::string& message) {
    const Utterance heard = ear().hear(message);
    Strings all;
    for (const HeardClause& clause : heard.clauses) all.push_back(typed(heard, clause));
    return all;
}

std::string mood_words(const Hearer& listener, const std::string& message) {
    std::string all;
    for (const FoundWord& found : listener.hear(message).words)
        all += (all.empty() ? "" : " ") + std::string(found.negated ? "-" : "") +
               std::string(listener.ghost.dictionary.words.text(found.word));
    return all;
}

/// Whether every position is in order, inside the text and between characters.
bool is_well_formed(const Utterance& heard) {
    const std::string_view text = heard.text.folded();
    const auto fits = [&](const auto& part) {
        const auto between = [&](Id at) { return at == text.size() || (at < text.size() && starts_char(text[at])); };
        return part.begin <= part.end && between(part.begin) && between(part.end);
    };
    const auto in_order = [&](const auto& parts) {
        const auto overlap = [](const auto& a, const auto& b) { return a.end > b.begin; };
        return std::all_of(parts.begin(), parts.end(), fits) &&
               std::adjacent_find(parts.begin(), parts.end(), overlap) == parts.end();
    };
    const auto has_head = [&](const Phrase& phrase) { return fits(phrase) && phrase.head < heard.tokens.size(); };
    const auto sound = [&](const HeardClause& clause) {
        const Frame& frame = clause.frame;
        return std::all_of(frame.phrases.begin(), frame.phrases.end(), has_head) &&
               (!frame.focus || has_head(*frame.focus)) && frame.news >= -2 && frame.news <= 2;
    };
    return in_order(heard.tokens) && in_order(heard.clauses) && in_order(heard.words) &&
           heard.point < heard.clauses.size() && std::all_of(heard.clauses.begin(), heard.clauses.end(), sound);
}

TEST_CASE("English words get their lemmas, however they are typed") {
    CHECK(lemmas("The children ate cookies and swam") == "the child eat cookie and swim");
    CHECK(lemmas("she stopped hoping") == "she stop hope");
    CHECK(lemmas("im gonna miss u") == "i be go to miss you");
    CHECK(lemmas("I don’t know") == lemmas("i dont know"));
    CHECK(lemmas("it ' s sooo goooood") == "it be so good");
    CHECK(lemmas("ur cute") == "you be cute");
    CHECK(lemmas("ur cat") == "your cat");
    CHECK(lemmas("my dog's bed") == "my dog 's bed");
    CHECK(lemmas("my dog's sleeping") == "my dog be sleep");
    CHECK(lemmas("ＨＡＰＰＹ becuase hahahaha") == "happy because haha");
}

TEST_CASE("An English word's place decides its part of speech") {
    const auto pos = [](const std::string& message, std::size_t token) {
        return heard_name(ear().hear(message).tokens.at(token).pos);
    };
    CHECK(pos("my work sucks", 1) == "noun");
    CHECK(pos("my work sucks", 2) == "verb");
    CHECK(pos("I work at home", 1) == "verb");
    CHECK(pos("I am tired", 2) == "adjective");
    CHECK(pos("I got fired", 2) == "verb");
    CHECK(pos("my name is sam", 3) == "name");
    const HeardToken kittens = ear().hear("two kittens").tokens.at(1);
    CHECK(kittens.genre == "animal");
    CHECK(kittens.title == "pets");
    CHECK_FALSE(ear().hear("two zorblets").tokens.at(1).known);
}

TEST_CASE("English is cut into clauses") {
    CHECK(clauses("I like cats and dogs") == Strings{"I like cats and dogs"});
    CHECK(clauses("I ran but I missed it") == Strings{"I ran", "but I missed it"});
    CHECK(clauses("I think it will rain") == Strings{"I think it will rain"});
    CHECK(clauses("The man who lives here died") == Strings{"The man", "who lives here", "died"});
    CHECK(clauses("i went out my car broke down") == Strings{"i went out", "my car broke down"});
    const Utterance greeted = ear().hear("Hi! I bought a bike.");
    CHECK(greeted.clauses.front().frame.act == Act::greeting);
    CHECK(greeted.frame().predicate == "buy");
}

TEST_CASE("An English question says what it asks for") {
    const auto asking = [](const std::string& message) { return heard_name(frame_of(message).asking); };
    CHECK(asking("do u like cats") == "whether");
    CHECK(asking("It's cold, isn't it?") == "whether");
    CHECK(asking("Do you prefer tea or coffee?") == "either");
    CHECK(asking("how many cats do you have") == "how_many");
    CHECK(asking("what time is it") == "when");
    CHECK(asking("Do you know where my keys are?") == "where");
    CHECK(frame_of("What a day").act == Act::statement);
    CHECK(frame_of("When I was young I had a dog").act == Act::statement);
}

TEST_CASE("English phrases have roles, and days are kept") {
    const Utterance heard = ear().hear("My sister ate a huge pizza at the park with her dog");
    Strings phrases;
    for (const Phrase& phrase : heard.frame().phrases)
        phrases.push_back(std::string(heard_name(phrase.role)) + ' ' + typed(heard, phrase));
    CHECK(phrases == Strings{"subject My sister", "object a huge pizza", "place the park", "companion her dog"});
    CHECK(typed(heard, heard.frame().focus.value()) == "huge pizza");
    CHECK(frame_of("I have an exam next Friday").day == "next friday");
    CHECK(frame_of("We move on April 1").day == "april 1");
    CHECK(frame_of("dentist tmrw morning").day == "tomorrow");
    CHECK(frame_of("I leave in 3 days").tense == Tense::future);
    CHECK(frame_of("I hate Mondays").day.empty());
}

TEST_CASE("English tells who does a thing from who suffers it") {
    CHECK(frame_of("I got fired").event == "lost_job");
    CHECK(frame_of("They fired me").event == "lost_job");
    CHECK(frame_of("I fired him").event != "lost_job");
    CHECK(frame_of("He hit me").event == "abuse");
    CHECK(frame_of("I hit him").event == "quarrel");
    CHECK(frame_of("I lost my dog").event == "pet_loss");
    CHECK(frame_of("My dog lost his ball").event == "lost_item");
    CHECK(frame_of("I dropped my phone and it died").news == -1);
}

TEST_CASE("Grief, illness and danger are the point of an English message") {
    const std::string message =
        GENERATE("lol my grandma died", "I'm happy today even though my aunt died last month",
                 "My dog died. What should I eat?", "I couldn't go to the funeral", "my cat got run over",
                 "I got in my first car accident", "I hope my grandma gets better", "my mom isn't doing well",
                 "my dad's not going to make it", "there's no point in living", "i dont wanna be here anymore",
                 "I wish I could sleep and never wake up", "my stepdad threw a plate at me",
                 "I think someone is following me", "Thanks, but I still have a fever", "She gave me the flu");
    CAPTURE(message);
    CHECK(frame_of(message).news == -2);
}

TEST_CASE("English that only sounds grave is not") {
    const std::string message =
        GENERATE("my battery is dying", "I'm dying to see it", "I don't have a fever anymore",
                 "I had the flu but I'm better now", "my cancer is gone!", "I work at a hospital", "I got my flu shot",
                 "Have you ever been sick?", "I'm sick of waiting");
    CAPTURE(message);
    CHECK(frame_of(message).news > -2);
}

TEST_CASE("English table words are whole, inflected and negated") {
    CHECK(mood_words(ear(), "I loooove kittens") == "love kitten");
    CHECK(mood_words(ear(), "she stole it") == "steal");
    CHECK(mood_words(ear(), "I don't think I'm happy") == "-happy");
    CHECK(mood_words(ear(), "not happy but proud") == "-happy proud");
    CHECK(mood_words(ear(), "it runs like a catapult").empty());
    const Hearer literal{compile_ghost({{"kibun.ini", "LANGUAGE=en"},
                                        {"dict/words.csv", R"(word,value
happy,4)"},
                                        {"dict/events.csv", R"(predicate,news
happy,1)"}})};
    CHECK(literal.hear("I am not happy").frame().negated);
    CHECK(mood_words(literal, "I am not happy") == "happy");
}

TEST_CASE("An author's English rows teach verbs, phrases and events") {
    const Hearer own{compile_ghost({{"kibun.ini", "LANGUAGE=en\n"}, {"dict/events.csv", R"(predicate,with,event,news
hex,me,cursed,-1
hex,something,cast,1
brew up,potion,alchemy,1
blessed be,(alone),blessing,0
can't scry,,blind,-1
blood moon,(anywhere),omen,-1
)"}})};
    CHECK(own.hear("The witches hexed me").frame().event == "cursed");
    CHECK(own.hear("I hexed a toad").frame().event == "cast");
    CHECK(own.hear("She's brewing potions up").frame().event == "alchemy");
    CHECK(own.hear("Blessed be!").frame().event == "blessing");
    CHECK(own.hear("i cant scry today").frame().event == "blind");
    CHECK(own.hear("look, a blood moon").frame().event == "omen");
}

TEST_CASE("Any jumble of English gives a well-formed analysis") {
    const Strings pieces{"I ",   "you ", "it ",   "my ",      "the ", "dog ",   "'s ",    "n't ",    "'",
                         "do ",  "is ",  "have ", "got ",     "to ",  "going ", "think ", "not ",    "that ",
                         "who ", "and ", "but ",  "because ", "of ",  "died ",  "sad ",   "up ",     "hi ",
                         "no ",  "idk ", "its ",  "so ",      "me ",  "let",    "next ",  "friday ", "3 ",
                         ", ",   "? ",   ". ",    "\n",       ":( ",  "😭",      "é",      "猫",      "-"};
    std::mt19937 dice(1);
    for (int round = 0; round < 1500; ++round) {
        std::string message;
        for (auto count = dice() % 12; count > 0; --count) message += pieces[dice() % pieces.size()];
        if (!is_well_formed(ear().hear(message))) FAIL(message);
    }
    for (const std::string& piece : pieces) {
        std::string message;
        for (int count = 0; count < 100; ++count) message += piece;
        CHECK(is_well_formed(ear().hear(message)));
    }
}

}  // namespace
}  // namespace kibun::test::english
