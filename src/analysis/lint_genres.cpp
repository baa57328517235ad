// A slip in a table's genre makes a new genre, with that one word in it.
#include <algorithm>

#include "analysis/lints.h"
#include "base/problems/habits.h"
#include "text/spelling.h"

namespace kibun {

void lint_genres(const Linting& linting) {
    const Dictionary& dictionary = linting.dictionary;
    const WordTable& words = dictionary.words;
    std::vector<std::vector<Id>> members(words.genres.size());
    for (Id word = 0; word < words.size(); ++word) members[words.kind_of(word).genre].push_back(word);
    std::vector<Id> established;
    for (Id genre = 0; genre < members.size(); ++genre) {
        if (members[genre].size() >= 3) established.push_back(genre);
    }
    for (Id genre = 0; genre < members.size() && !linting.reporter.full(); ++genre) {
        if (members[genre].size() != 1) continue;
        const Word& word = words[members[genre].front()];
        const auto draws_it = [&](const Pool& pool) { return pool.by_genre && pool.holds(word); };
        if (dictionary.files[word.file] == learned_name ||
            std::any_of(dictionary.pools.begin(), dictionary.pools.end(), draws_it))
            continue;
        NearestName nearest(words.genres[genre]);
        for (const Id other : established) nearest.consider(words.genres[other]);
        if (nearest.best().empty()) continue;
        linting.reporter.report(Mistake(problem::lone_genre, words.where(members[genre].front()), words.genres[genre])
                                    .suggesting(nearest.best()));
    }
}

}  // namespace kibun
