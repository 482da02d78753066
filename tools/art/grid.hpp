// Reads pictures from text pixel grids, one palette letter a pixel.
//
//     # a comment
//     [coin]
//     .ww. .w.
//     wxvw .x.
//     .vv. .v.
//
// Blocks side by side, parted by spaces, are a picture's frames. After a blank line, more frames may follow.
#pragma once

#include "tools/art/picture.hpp"

#include <map>
#include <string>

namespace signalfire::art {

class Grids {
public:
    /// `file` is relative to tools/art/. A fault throws, naming the file and the line.
    explicit Grids(const std::string& file);

    const std::vector<Picture>& frames(const std::string& name) const;
    /// The first frame.
    const Picture& operator[](const std::string& name) const { return frames(name).front(); }
    const std::map<std::string, std::vector<Picture>>& all() const { return pictures_; }

private:
    std::string file_;
    std::map<std::string, std::vector<Picture>> pictures_;
};

} // namespace signalfire::art
