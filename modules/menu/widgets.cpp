#include "modules/menu/widgets.hpp"

namespace signalfire::menu {
namespace {

constexpr int indent = 22;

void draw_gauge(const Pen& pen, Point right, int percent, bool chosen) {
    constexpr int cells = 10;
    constexpr int pitch = 8;
    for (int cell = 0; cell < cells; ++cell) {
        const Box box{right.x - (cells - cell) * pitch, right.y, pitch - 2, 8};
        if (cell * cells < percent) {
            pen.fill(box, chosen ? flame : faint);
            pen.fill({box.x, box.y, box.width, 3}, chosen ? amber : pale);
        } else {
            pen.fill({box.x, box.bottom() - 2, box.width, 2}, steel);
        }
    }
}

void draw_value(const Pen& pen, const Item& item, const Box& row, bool chosen) {
    const int width = item.gauge ? 116 : 64;
    const Box field{row.right() - width - 20, row.y + 4, width, 10};
    const Color color = chosen ? gold : item.value == "OFF" ? faint : white;
    if (item.gauge) {
        draw_gauge(pen, {field.right() - 34, field.y}, *item.gauge, chosen);
        pen.text(item.value, {field.right() - 2, field.y}, color, Align::right);
    } else {
        pen.text(item.value, {field.centre().x, field.y}, color, Align::centre);
    }
    if (chosen) {
        pen.text("<", {field.x - 10, field.y}, amber);
        pen.text(">", {field.right() + 5, field.y}, amber);
    }
}

} // namespace

void Pen::text(std::string_view words, Point at, Color color, Align align) const {
    canvas.text(Layer::menu, words, at, {.color = color, .align = align});
}

void Pen::big(std::string_view words, Point at, Color color, Align align) const {
    canvas.text(Layer::menu, words, at, {.color = color, .align = align, .big = true});
}

void Pen::sprite(std::string_view name, Point at, const Style& style) const {
    canvas.sprite(Layer::menu, canvas.atlas().sprite(name), at, style);
}

void Pen::fade_right(const Box& box, Color color) const {
    constexpr int band = 6;
    for (int x = 0; x < box.width; x += band) {
        fill({box.x + x, box.y, std::min(band, box.width - x), box.height},
             color.with_alpha(color.alpha * (box.width - x) / box.width));
    }
}

void Pen::panel(const Box& box) const {
    fill(box.moved({3, 3}), ink.with_alpha(110));
    fill(box.grown(-2), ink);
    canvas.panel(Layer::menu, box);
}

void Pen::heading(std::string_view words, int y) const {
    constexpr int rule = 56;
    const int half = canvas.measure(words, {.big = true}).width / 2 + 12;
    fill({0, y - 8, screen.width, 28}, ink);
    big(words, {middle, y});
    for (const int side : {-1, 1}) {
        const int near = middle + side * half;
        fill(Box::spanning({near, y + 5}, {near + side * rule, y + 6}), flame);
        fill(Box::spanning({near, y + 9}, {near + side * rule / 2, y + 9}), blood);
    }
}

void Pen::highlight(const Box& row) const {
    fade_right(row, blood.with_alpha(230));
    fill({row.x, row.y, 2, row.height}, amber);
    sprite("cursor", {row.x + 12, row.centre().y});
}

void Pen::big_list(const Items& items, int cursor, const Box& first_row) const {
    Box row{first_row.x, first_row.y, first_row.width, big_row_height - 2};
    for (const Item& item : items) {
        const bool chosen = &item - items.data() == cursor;
        if (chosen) {
            highlight(row);
        }
        big(item.label, {row.x + indent + (chosen ? 4 : 0), row.y + 4}, chosen ? gold : pale, Align::left);
        row.y += big_row_height;
    }
}

std::vector<Box> Pen::rows(const Items& items, int cursor, const Box& first_row) const {
    std::vector<Box> boxes;
    Box row{first_row.x, first_row.y, first_row.width, row_height - 1};
    for (const Item& item : items) {
        if (item.heading) {
            const int width = item.heading->empty() ? 0 : canvas.measure(*item.heading).width + 6;
            const int height = item.heading->empty() ? 9 : row_height;
            text(*item.heading, {row.x, row.y + 4}, flame);
            fill({row.x + width, row.y + height / 2 - 1, row.width - width, 1}, steel);
            row.y += height;
        }
        const bool chosen = std::ssize(boxes) == cursor;
        if (chosen) {
            highlight(row);
        }
        text(item.label, {row.x + indent, row.y + 4}, chosen ? gold : pale);
        if (!item.value.empty()) {
            draw_value(*this, item, row, chosen);
        }
        boxes.push_back(row);
        row.y += row_height;
    }
    return boxes;
}

void Pen::footer(std::string_view help, std::span<const std::pair<std::string, std::string>> keys) const {
    const Box strip{0, screen.height - 22, screen.width, 22};
    fill(strip, ink.with_alpha(235));
    fill({0, strip.y, strip.width, 1}, steel);
    text(help, {14, strip.y + 8});
    int x = strip.right() - 14;
    for (const auto& [key, meaning] : keys) {
        text(meaning, {x, strip.y + 8}, faint, Align::right);
        const int width = canvas.measure(key).width + 8;
        const Box cap{x - canvas.measure(meaning).width - 5 - width, strip.y + 5, width, 12};
        fill(cap.moved({0, 1}), faint);
        fill(cap, pale);
        canvas.text(Layer::menu, key, cap.corner() + Point{4, 3}, {.color = ink, .shadow = false});
        x = cap.x - 12;
    }
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(digits.begin() + at, ',');
    }
    return digits;
}

} // namespace signalfire::menu
