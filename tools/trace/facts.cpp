#include "tools/trace/facts.hpp"

#include "core/trace/header.hpp"

namespace signalfire::analysis {

using enum Fact::Kind;

Facts::Facts(Detail detail) : detail_(detail) {
    constexpr std::size_t usual_in_a_block = 512;
    all_.reserve(usual_in_a_block);
}

[[gnu::flatten]] void Facts::add(const TraceEntry& entry) {
    if (is_header(entry)) {
        note(header, entry).number = entry.is_true("trimmed") ? 1 : 0;
    }
    if (all_.empty() || is_header(entry) || !same_word(all_[stretch_].word, entry.run)) {
        stretch_ = all_.size();
        note(stretch, entry, entry.run);
    }
    all_[stretch_].number = entry.tick;
    if (!add_outcome(entry)) {
        add_framing(entry);
    }
}

bool Facts::add_outcome(const TraceEntry& entry) {
    const std::string_view event = entry.event;
    if (event == "Fired" && entry.is_about_player()) {
        note(fired, entry, entry.text("weapon"));
    } else if ((event == "Hit" || event == "Blasted") && entry.cause) {
        note(event == "Hit" ? hit : blasted, entry).link = *entry.cause;
    } else if (event == "Died" && entry.is_about_player()) {
        note_place(died, entry, entry.text("source_kind"));
    } else if (event == "Entered") {
        note(entered, entry, entry.text("zone"));
    } else if (event == "MissionComplete" || event == "GameOver") {
        note(concluded, entry, event == "GameOver" ? "game_over" : "complete");
    } else if (detail_ == Detail::places && event == "Moved") {
        note_place(moved, entry);
    } else if (detail_ == Detail::places && event == "Damaged" && entry.is_about_player()) {
        note_place(damaged, entry).number = entry.integer("amount").value_or(1);
    } else {
        return false;
    }
    return true;
}

void Facts::add_framing(const TraceEntry& entry) {
    if (entry.event == "Reset") {
        note(reset, entry, entry.text("level")).detail = entry.text("mode");
    } else if (entry.event == "ShieldSet") {
        note(shield, entry).number = entry.is_true("on") ? 1 : 0;
    } else if (entry.event == "Rewind") {
        Fact& fact = note(rewind, entry);
        fact.link = entry.integer("to_seq").value_or(entry.seq);
        fact.number = entry.integer("ticks").value_or(0);
    } else if (entry.event == "RunEnded") {
        note(ended, entry, entry.text("outcome")).number = entry.is_true("assisted") ? 1 : 0;
    }
}

Fact& Facts::note(Fact::Kind kind, const TraceEntry& entry, std::string_view word) {
    Fact& fact = all_.emplace_back();
    fact.kind = kind;
    fact.seq = entry.seq;
    fact.tick = entry.tick;
    fact.word += word;
    return fact;
}

Fact& Facts::note_place(Fact::Kind kind, const TraceEntry& entry, std::string_view word) {
    Fact& fact = note(kind, entry, word);
    fact.x = entry.integer("x").value_or(0);
    fact.y = entry.integer("y").value_or(0);
    return fact;
}

} // namespace signalfire::analysis
