// The screens that show records.
#pragma once

#include "modules/menu/scene.hpp"

namespace signalfire::menu {

void draw_stages(const Scene& scene);
void draw_high_scores(const Scene& scene);
void draw_results(const Scene& scene);

/// Over the game-over screen of an endless run.
void draw_placing(const Pen& pen, const Menu& menu);

} // namespace signalfire::menu
