#include "core/solver/leg.hpp"

namespace signalfire::solver {
namespace {

constexpr int steps_a_second = ticks_per_second / ticks_a_step;

/// Long enough for a lift to come back, or for a boss to lower its guard.
constexpr int patience = 30 * steps_a_second;
constexpr int longest_leg = 300 * steps_a_second;

constexpr int between_looks = 8;
constexpr std::size_t fronts_kept = 5;
constexpr std::size_t widest = 800;

} // namespace

Leg::Leg(Runners runners, Lookout& lookout, Beam& beam, const Survey& survey, const Setbacks& setbacks)
    : lookout_(lookout), beam_(beam), survey_(survey), setbacks_(setbacks), front_{std::move(runners)},
      achieved_before_(front_.runners.front()->achieved) {
    beam.forget_visits();
}

Leg::Result Leg::step(Effort effort) {
    if (front_.step % between_looks == 0) {
        earlier_.push_back(front_);
        if (earlier_.size() > fronts_kept) {
            earlier_.pop_front();
        }
    }
    care_ = front_.step < careful_until_ ? care_ : 0;
    effort.width = std::min(effort.width << (2 * care_), widest);

    const bool plan_is_new = update_plan();
    const int hits_before = front_.runners.front()->hits_taken;
    front_.runners = front_.plan ? beam_.step(front_.runners, *front_.plan, plan_is_new, effort) : Runners{};
    ++front_.step;
    if (front_.runners.empty()) {
        return care_ < 2 && look_again() ? Result::going : Result::failed;
    }
    const Runner& leader = *front_.runners.front();
    if (leader.hits_taken > hits_before && care_ == 0 && look_again()) {
        return Result::going;
    }
    if (leader.complete) {
        return Result::arrived;
    }
    note_gain(plan_is_new);
    if (front_.achieved_at && front_.step - *front_.achieved_at >= steps_a_second && leader.posture.grounded) {
        return Result::arrived;
    }
    return has_stalled() ? Result::failed : Result::going;
}

bool Leg::has_stalled() const {
    const auto& errand = front_.plan->errand();
    const bool far_fetched = errand && front_.runners.front()->ticks_left - errand->reluctance >= Field::wish;
    return front_.step - front_.last_gain > (far_fetched ? patience / 4 : patience) || front_.step > longest_leg;
}

/// Returns whether there is a new one.
bool Leg::update_plan() {
    lookout_.game().restore(front_.runners.front()->moment);
    const Progress progress = lookout_.progress();
    const bool stale = !front_.plan || front_.plan->is_stale(progress);
    if (!stale && front_.step % between_looks != 0) {
        return false;
    }
    const Scene scene = lookout_.next_scene();
    if (!scene.player || !(stale || front_.plan->has_drifted(scene, progress))) {
        return false;
    }
    front_.plan = std::make_shared<const Plan>(scene, progress, survey_, setbacks_);
    if (front_.plan->errand() && progress.achieved == achieved_before_) {
        errand_ = front_.plan->errand()->id;
    }
    return true;
}

void Leg::note_gain(bool plan_is_new) {
    const int work = std::ranges::min(front_.runners, {}, &Runner::work_left)->work_left;
    if (plan_is_new) {
        front_.least_work = work;
    } else if (work < front_.least_work) {
        front_.least_work = work;
        front_.last_gain = front_.step;
    }
    if (front_.runners.front()->achieved <= achieved_before_) {
        front_.achieved_at.reset();
    } else if (!front_.achieved_at) {
        front_.achieved_at = front_.step;
    }
}

/// Goes back to before some trouble, to come at it with a wider beam.
bool Leg::look_again() {
    if (earlier_.empty()) {
        return false;
    }
    careful_until_ = std::max(careful_until_, front_.step + between_looks);
    ++care_;
    earlier_.resize(earlier_.size() - std::min<std::size_t>(2, earlier_.size() - 1));
    front_ = std::move(earlier_.back());
    earlier_.pop_back();
    return true;
}

} // namespace signalfire::solver
