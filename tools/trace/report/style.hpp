// The report's style sheet.
#pragma once

#include <string_view>

namespace signalfire::analysis {

inline constexpr std::string_view report_style = R"css(
:root { color-scheme: dark; --page: #0c0f1a; --card: #151a2b; --line: #283049; --text: #e6e9f4; --quiet: #97a1c0;
        --death: #ff4d68; --damage: #ffbf47; --path: #3dbbdb; --zone: #b79cff; --good: #63dc9a; }
* { box-sizing: border-box; }
body { max-width: 1400px; margin: 0 auto; padding: 28px 32px 64px; background: var(--page); color: var(--text);
       font: 14px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2, h3, h4, p, dl, dd { margin: 0; }
code { font: 12px ui-monospace, monospace; }
input, .shared { position: absolute; opacity: 0; pointer-events: none; }
input:focus-visible + label { outline: 2px solid var(--text); outline-offset: 2px; }
label { cursor: pointer; user-select: none; }

header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; margin-bottom: 18px; }
h1 { font-size: 26px; font-weight: 800; letter-spacing: .04em; text-transform: uppercase; }
h1 em { color: #ff8a3d; font-style: normal; }
h1 span { margin-left: 8px; color: var(--quiet); font-weight: 400; letter-spacing: 0; text-transform: none; }
header p, .facts, .note, dt, small, aside > p, .rankings p { color: var(--quiet); }

main { display: flex; flex-wrap: wrap; }
main > label { padding: 8px 18px; border-bottom: 2px solid transparent; color: var(--quiet); font-size: 15px; }
main > label b { margin-left: 4px; padding: 1px 8px; border-radius: 10px; background: var(--line); font-size: 12px; }
main > input:checked + label { border-color: #ff8a3d; color: var(--text); }
section { display: none; order: 1; width: 100%; padding-top: 20px; border-top: 1px solid var(--line); }
main > input:checked + label + section { display: block; }

dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 12px; }
dl div, article { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
dl div { padding: 12px 16px; }
dd { font-size: 20px; font-weight: 650; overflow-wrap: anywhere; }
article { margin-top: 20px; padding: 20px 24px; }
h2 { font-size: 20px; overflow-wrap: anywhere; }
h3 { margin: 22px 0 8px; color: var(--quiet); font-size: 12px; letter-spacing: .08em; text-transform: uppercase; }
.facts { margin-bottom: 12px; }
.note { margin-top: 6px; font-size: 12px; }

article > label { display: inline-block; margin: 0 6px 10px 0; padding: 3px 12px 3px 10px; border: 1px solid var(--line);
                  border-radius: 14px; color: var(--quiet); font-size: 13px; text-transform: capitalize; }
article > label::before { content: ""; display: inline-block; width: 6px; height: 6px; margin-right: 7px;
                          border: 2px solid var(--key, var(--text)); border-radius: 50%; }
article > input:checked + label { background: var(--line); color: var(--text); }
article > input:checked + label::before { background: var(--key, var(--text)); }
.show-deaths + label { --key: var(--death); }
.show-damage + label { --key: var(--damage); }
.show-paths + label { --key: var(--path); }
.show-zones + label { --key: var(--zone); }
.show-deaths:not(:checked) ~ .map .deaths, .show-damage:not(:checked) ~ .map .damage,
.show-paths:not(:checked) ~ .map .paths, .show-zones:not(:checked) ~ .map .zones { display: none; }

.map { max-height: 700px; overflow: auto; border-radius: 6px; background: #080a12; }
.map svg { display: block; width: 100%; max-height: 680px; }
.show-zoom:checked ~ .map svg { width: max(var(--width), 200%); max-height: none; }
.solid, .dirt, .platform, .spikes { shape-rendering: crispEdges; }
.solid { fill: #2d3550; }
.dirt { fill: #4d3c31; }
.platform { fill: #66739c; }
.spikes { fill: #c9cfe4; }
.thing { fill: #7d88ad; }
.start { fill: var(--good); }
.paths { fill: none; stroke-width: .8; stroke-linecap: round; opacity: .85; }
.paths, .glow, .zones { pointer-events: none; }
.zones rect { fill: none; stroke: var(--zone); stroke-dasharray: 3 3; opacity: .5; vector-effect: non-scaling-stroke; }
.zones text { fill: #d6c8ff; stroke: #080a12; stroke-width: .25em; paint-order: stroke; }
.pins circle { fill: #fff; stroke: #b3123a; stroke-width: 1.5; vector-effect: non-scaling-stroke; }
a[href]:hover circle, a[href]:focus circle { stroke: #fff; stroke-width: 7; outline: none; }

.rankings { display: grid; grid-template-columns: repeat(auto-fit, minmax(340px, 1fr)); gap: 0 36px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 2px 0; white-space: nowrap; }
th { max-width: 160px; overflow: hidden; font-weight: 400; text-align: left; text-overflow: ellipsis; }
td { padding-left: 10px; text-align: right; }
td:last-child { color: var(--quiet); font-size: 12px; }
.bar { width: 45%; }
.bar span { display: block; border-radius: 3px; background: #ffffff0d; }
.bar i { display: block; height: 10px; border-radius: 3px; background: var(--key); }
.overview h3 { margin-top: 10px; }
.overview th { max-width: 260px; }
.killers, .hardest { --key: var(--death); }
.funnel { --key: var(--zone); }
.accuracy { --key: var(--path); }

.timeline { display: grid; grid-template-columns: 84px 1fr 76px; gap: 1px 14px; align-items: end; }
.timeline span { overflow: hidden; color: var(--quiet); font-size: 12px; white-space: nowrap; }
.timeline b { color: var(--good); }
.timeline svg { width: 100%; overflow: visible; }
.timeline text { fill: var(--quiet); font-size: 11px; text-anchor: middle; }
.timeline circle { fill: var(--death); stroke: var(--card); stroke-width: 1.5; }
.run { fill: #36405f; }
.zone { fill: var(--zone); }
.wound { fill: var(--damage); }
.bin { fill: var(--death); stroke: var(--card); opacity: .75; }

aside { display: none; position: fixed; z-index: 1; top: 16px; right: 16px; width: min(420px, 92vw);
        max-height: calc(100vh - 32px); padding: 20px 22px; overflow: auto; overflow-wrap: anywhere;
        border: 1px solid #414c73; border-radius: 10px; background: #1c2238; box-shadow: 0 12px 48px #000c; }
aside:target { display: block; }
aside > a { float: right; padding: 0 6px; color: var(--quiet); font-size: 24px; line-height: 1; text-decoration: none; }
aside > code { display: block; padding: 8px 10px; border-radius: 6px; background: var(--page); user-select: all; }
ol { margin: 16px 0 4px 5px; padding: 0; list-style: none; }
li { position: relative; padding: 0 0 14px 18px; border-left: 2px solid #414c73; }
li::before { content: ""; position: absolute; top: 0; left: -7px; width: 12px; height: 12px; border-radius: 50%;
             background: var(--damage); }
li:last-child { border-color: transparent; }
li:last-child::before { background: var(--death); }
li h4, li small { position: relative; top: -5px; display: inline; }
li p { color: var(--quiet); font-size: 12px; }
li span { display: inline-block; margin-right: 6px; }
li b { color: var(--text); font-weight: 500; }
)css";

} // namespace signalfire::analysis
