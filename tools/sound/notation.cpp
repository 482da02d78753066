#include "tools/sound/notation.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace signalfire::sound {
namespace {

constexpr int octave = 12;
constexpr double accented = 1.3;
constexpr double soft = 0.5;

std::vector<std::string> words(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Splits at the first `separator`; the second half is empty if there is none.
std::pair<std::string, std::string> cut(const std::string& word, char separator) {
    const std::size_t at = word.find(separator);
    return {word.substr(0, at), at == std::string::npos ? "" : word.substr(at + 1)};
}

/// "Bbm7" gives 10 and "m7".
std::pair<int, std::string> pitch_class(const std::string& name) {
    const std::size_t natural = std::string("C D EF G A B").find(name.at(0));
    if (natural == std::string::npos) {
        throw std::runtime_error("'" + name + "' does not start with a note, A to G");
    }
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    return {static_cast<int>(natural) + accidental, name.substr(accidental == 0 ? 1 : 2)};
}

Chord parse_chord(const std::string& name) {
    static const std::map<std::string, std::vector<int>> qualities{
        {"", {0, 4, 7}},       {"m", {0, 3, 7}},        {"5", {0, 7}},          {"7", {0, 4, 7, 10}},
        {"m7", {0, 3, 7, 10}}, {"maj7", {0, 4, 7, 11}}, {"add9", {0, 2, 4, 7}}, {"madd9", {0, 2, 3, 7}},
        {"sus4", {0, 5, 7}},   {"dim", {0, 3, 6}},      {"dim7", {0, 3, 6, 9}}};
    const auto [chord_name, bass_name] = cut(name, '/');
    const auto [root, quality] = pitch_class(chord_name);
    if (!qualities.contains(quality)) {
        throw std::runtime_error("unknown chord '" + name + "'");
    }
    Chord chord{.bass = bass_name.empty() ? root : pitch_class(bass_name).first, .tones = qualities.at(quality)};
    for (int& tone : chord.tones) {
        tone += root;
    }
    return chord;
}

int at_or_above(int low, int tone) {
    return low + ((tone - low) % octave + octave) % octave;
}

/// Keeping every chord within one octave makes each voice move by the smallest step.
std::vector<int> voicing(const Chord& chord, int low) {
    std::vector<int> pitches = chord.tones;
    for (int& pitch : pitches) {
        pitch = at_or_above(low, pitch);
    }
    std::ranges::sort(pitches);
    return pitches;
}

std::vector<int> pitches_of(const std::string& name, const Chord& chord, int low) {
    if (name == "r") {
        return {};
    }
    std::vector<int> voices = voicing(chord, low);
    if (name == "*") {
        return voices;
    }
    if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'i') {
        const auto index = static_cast<std::size_t>(name[0] - 'a');
        return {voices[index % voices.size()] + octave * static_cast<int>(index / voices.size())};
    }
    if (!name.empty() && name.find_first_not_of("-0123456789") == std::string::npos) {
        return {at_or_above(low, chord.bass) + std::stoi(name)};
    }
    return {parse_pitch(name)};
}

/// Writes out a part, a word at a time.
struct Part {
    const std::vector<Chord>& harmony;
    int low;
    std::vector<Note> notes{};
    int step = 0;
    int steps = 1; // a length holds until another is given

    void read(const std::string& word) {
        if (word == "|") {
            if (step % bar_steps != 0) {
                throw std::runtime_error("a bar line falls " + std::to_string(step % bar_steps) + " steps into bar " +
                                         std::to_string(step / bar_steps + 1));
            }
        } else if (word.find_first_not_of("Xxo.") == std::string::npos) {
            read_grid(word);
        } else {
            read_note(word);
        }
    }

    void read_grid(const std::string& grid) {
        for (const char mark : grid) {
            if (mark != '.') {
                notes.push_back({step, 1, low, mark == 'X' ? accented : (mark == 'o' ? soft : 1)});
            }
            ++step;
        }
    }

    void read_note(std::string word) {
        const double velocity = word.ends_with('!') ? accented : (word.ends_with('?') ? soft : 1);
        word.erase(word.find_last_not_of("!?") + 1);
        const auto [name, length] = cut(word, ':');
        steps = length.empty() ? steps : std::stoi(length);
        for (const int pitch : pitches_of(name, harmony[static_cast<std::size_t>(step) % harmony.size()], low)) {
            notes.push_back({step, steps, pitch, velocity});
        }
        step += steps;
    }
};

} // namespace

int parse_pitch(const std::string& name) {
    const auto [tone, number] = pitch_class(name);
    if (number.size() != 1 || number[0] < '0' || number[0] > '9') {
        throw std::runtime_error("the note '" + name + "' needs an octave, 0 to 9");
    }
    return tone + octave * (std::stoi(number) + 1);
}

std::string expand(const std::string& text, const Phrases& phrases) {
    std::string expanded;
    for (const std::string& word : words(text)) {
        if (!word.starts_with('@')) {
            expanded += word + ' ';
            continue;
        }
        const auto [name, count] = cut(word.substr(1), '*');
        Phrases others = phrases; // without this one, so that a phrase which names itself is an error
        const auto phrase = others.extract(name);
        if (phrase.empty()) {
            throw std::runtime_error("unknown phrase '" + name + "'");
        }
        for (int i = 0; i < (count.empty() ? 1 : std::stoi(count)); ++i) {
            expanded += expand(phrase.mapped(), others) + "| ";
        }
    }
    return expanded;
}

std::vector<Chord> parse_chords(const std::string& text) {
    std::vector<Chord> harmony;
    std::istringstream bars(text);
    for (std::string bar; std::getline(bars, bar, '|');) {
        const std::vector<std::string> names = words(bar);
        for (std::size_t step = 0; step < bar_steps && !names.empty(); ++step) {
            harmony.push_back(parse_chord(names[step * names.size() / bar_steps]));
        }
    }
    return harmony;
}

std::vector<Note> parse_notes(const std::string& pattern, const std::vector<Chord>& harmony, int low) {
    Part part{harmony, low};
    while (part.step < std::ssize(harmony)) {
        const int before = part.step;
        for (const std::string& word : words(pattern)) {
            part.read(word);
        }
        if (part.step <= before || part.step > std::ssize(harmony)) {
            throw std::runtime_error("a pattern of " + std::to_string(part.step - before) + " steps does not fit " +
                                     std::to_string(harmony.size()));
        }
    }
    return part.notes;
}

} // namespace signalfire::sound
