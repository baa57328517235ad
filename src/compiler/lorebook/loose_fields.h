// Fields as SillyTavern and its kin really write them. One thing goes by several names, at the top of an entry or in
// its `extensions`, and JavaScript lets a number be a string and a flag be a number.
#pragma once

#include "compiler/lorebook/fields.h"

namespace kibun {

/// The first name that is present counts, in `first` and then in `second`. A value that makes no sense counts as
/// absent, and its name is added to `left_out`.
class LooseFields {
public:
    using Names = std::initializer_list<std::string_view>;

    LooseFields(Fields& first, Fields& second, std::set<std::string>& left_out)
        : layers_{&first, &second}, left_out_(left_out) {}

    /// Throws Mistake for a list or an object: prose must not be lost with only a notice.
    std::string text(Names names);
    /// A list, or one text with commas.
    std::vector<std::string> texts(Names names);
    std::optional<bool> flag(Names names);
    /// Brought into the range.
    std::optional<double> number(Names names, double lowest, double highest);
    /// A position among `choices`, given as that or by its name.
    std::optional<std::size_t> choice(Names names, Names choices);
    void ignore(Names names) { find(names); }

private:
    struct Place {
        Fields* layer;
        std::string_view name;
    };
    /// Marks every one of the names as read.
    std::optional<Place> find(Names names);

    std::array<Fields*, 2> layers_;
    std::set<std::string>& left_out_;
};

}  // namespace kibun
