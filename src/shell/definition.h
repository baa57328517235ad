// What stands between the braces of `surface0 { … }`: elements, collision areas and animations.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shell/art_folder.h"

namespace kibun {

struct Element {
    int id = 0;
    std::string method;
    std::optional<Picture> picture;  ///< Nothing if the file is absent.
    int x = 0;
    int y = 0;
    std::vector<std::string> options;  ///< `--alpha`, `128`.
};

struct Collision {
    int id = 0;
    std::string part;
    std::string shape;               ///< rect, ellipse, circle, polygon or region.
    std::vector<int> numbers;        ///< Coordinates, or a region's red, green and blue.
    std::optional<Picture> picture;  ///< A region's.
    bool inverted = false;           ///< A region of every other colour.
};

/// One frame of an animation, or one layer of a costume.
struct Pattern {
    std::string method;
    int surface = -1;
    int least_wait_ms = 0;
    int most_wait_ms = 0;
    int x = 0;
    int y = 0;
    std::vector<int> animations;  ///< Those that it starts, stops or inserts.
};

struct Animation {
    std::string name;
    std::vector<std::string> intervals;  ///< `bind` and `random` of `bind+random,5`.
    int period = 0;                      ///< Its 5.
    bool background = false;
    std::map<int, Pattern> patterns;
    std::vector<Collision> collisions;
};

struct SurfaceDefinition {
    std::vector<Element> elements;
    std::vector<Collision> collisions;  ///< The first one that holds a point wins.
    std::map<int, Animation> animations;
    bool low_animations_in_front = false;

    /// Takes either version of SERIKO. A line that it does not know is a comment, as it is to the baseware.
    void add_line(std::string_view key, std::string_view value, const ArtFolder& folder);
};

/// Removes and returns the digits at the front of `text`.
std::optional<int> take_number(std::string_view& text);

}  // namespace kibun
