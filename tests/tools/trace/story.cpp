#include "tests/tools/trace/story.hpp"

#include <algorithm>

namespace signalfire {
namespace {

using std::to_string;

void add_first_two_runs(Story& story) {
    story.add(0, "LevelLoaded",
              "'level':'yard','map':{'tiles':['............','....==......','###^^###%%##'],'objects':["
              "{'kind':'player','x':8,'y':32},{'kind':'zone','name':'gate','area':[32,0,32,32]}]}");
    story.add(0, "Reset", "'level':'yard','mode':'play','seed':1");
    story.add(10, "Entered", "'zone':'gate'");
    const int shot = story.add(20, "Fired", "'source':'player:1','kind':'player','weapon':'rifle'");
    story.add(21, "Hit", "'target':'enemies:1'", shot);
    story.add(22, "Hit", "'target':'enemies:2'", shot);
    story.add(30, "Fired", "'source':'player:1','kind':'player','weapon':'rifle'");
    story.add(40, "Entered", "'zone':'tower'");
    story.add(50, "Moved", "'target':'player:1','x':40,'y':20");
    const int sighting = story.add(60, "Sighted", "'source':'enemies:7','kind':'sniper'");
    const int enemy_shot = story.add(90, "Fired", "'source':'enemies:7','kind':'sniper','weapon':'bolt'", sighting);
    story.add(91, "Juggled", "'juggler':'enemies:7','balls':[1,{'a':2.5}]");
    story.add(92, "Died", "'target':'enemies:1','kind':'splitter'");
    const std::string wound =
        "'target':'player:1','kind':'player','source':'enemies:7','source_kind':'sniper','x':72,'y':20";
    const int hit = story.add(120, "Hit", wound, enemy_shot);
    const int death = story.add(120, "Died", wound, story.add(120, "Damaged", wound + ",'amount':1,'life':0", hit));
    story.add(150, "GameOver", "'score':0", story.add(120, "Exploded", "", death));
    story.add(600, "RunEnded", "'outcome':'game_over','assisted':false");

    story.add(600, "Reset", "'level':'yard','mode':'play','seed':1");
    story.add(610, "Entered", "'zone':'gate'");
    const int grenade = story.add(620, "Fired", "'source':'player:1','kind':'player','weapon':'grenade'");
    story.add(651, "Hit", "'target':'props:1'", story.add(650, "Blasted", "", grenade));
    story.add(700, "MissionComplete", "'score':5");
    story.add(1200, "RunEnded", "'outcome':'complete','assisted':false");
}

} // namespace

Story::Story() {
    add(0, "TraceStarted",
        "'format':1,'events':{'Reset':{'class':'command','fields':{'level':'string'}},'Rewind':{'class':'command'},"
        "'Shook':{'class':'presentation'},'Died':{'class':'gameplay','fields':{'x':'integer'}}}");
}

int Story::add(int tick, const std::string& event, std::string fields, int cause) {
    runs_ += event == "Reset" ? 1 : 0;
    fields = "{'seq':" + to_string(seq_) + ",'tick':" + to_string(tick) + ",'run':'run" +
             to_string(std::max(runs_, 1)) + "','event':'" + event + "','module':'" +
             (event == "Juggled" ? "circus" : "core") + "','cause':" + (cause == 0 ? "null" : to_string(cause)) +
             (fields.empty() ? "" : ",") + fields + "}\n";
    std::ranges::replace(fields, '\'', '"');
    text_ += fields;
    return seq_++;
}

std::string five_runs() {
    Story story;
    add_first_two_runs(story);

    story.add(1200, "Reset", "'level':'yard','mode':'play','seed':1");
    const int shot = story.add(1210, "Fired", "'source':'player:1','kind':'player','weapon':'rifle'");
    story.add(1220, "Hit", "'target':'enemies:1'", shot);
    story.add(1221, "Fired", "'source':'player:1','kind':'player','weapon':'rifle'");
    story.add(1222, "Entered", "'zone':'gate'");
    story.add(1230, "Died", "'target':'player:1','kind':'player','source_kind':'spikes'");
    story.add(1240, "Rewind", "'to_seq':" + to_string(shot) + ",'ticks':25");
    story.add(1800, "RunEnded", "'outcome':'restarted','assisted':true");

    story.add(1800, "Reset", "'level':'yard','mode':'demo','seed':1");
    story.add(2400, "RunEnded", "'outcome':'restarted','assisted':false");

    story.add(2400, "Reset", "'level':'yard','mode':'play','seed':1");
    story.add(3000, "Shook");
    return story.text();
}

} // namespace signalfire
