#include "modules/player/motion.hpp"

namespace signalfire::player {
namespace {

void duck_or_stand(Trooper& trooper, Buttons held, const Ground& ground) {
    const bool wants_to_duck = trooper.grounded && held.axis(Button::up, Button::down) > 0 &&
                               held.axis(Button::left, Button::right) == 0 && !held.has(Button::lock);
    Box& box = trooper.mover.box;
    if (wants_to_duck) {
        box = Box::standing(box.feet(), ducking_size);
    } else if (const Box upright = Box::standing(box.feet(), standing_size);
               trooper.ducking() && !ground.blocks(upright)) {
        box = upright;
    }
}

void steer(Trooper& trooper, Buttons held, const MotionTuning& tuning) {
    const int way = held.axis(Button::left, Button::right);
    if (way != 0) {
        trooper.facing = static_cast<Facing>(way);
    }
    Fixed speed = trooper.grounded ? Fixed(tuning.run_speed) : Fixed(tuning.air_speed);
    if (held.has(Button::lock)) {
        speed = 0;
    } else if (trooper.ducking()) {
        speed = tuning.crawl_speed;
    }
    Fixed& velocity = trooper.mover.velocity.x;
    velocity = approach(velocity, speed * way,
                        trooper.grounded ? Fixed(tuning.run_acceleration) : Fixed(tuning.air_acceleration));
}

/// Both forgiveness timers count the tick that starts them, hence the one more.
bool jump_is_due(Trooper& trooper, const Controls& controls, const MotionTuning& tuning) {
    trooper.wants_jump.tick();
    trooper.coyote.tick();
    if (controls.pressed.has(Button::jump)) {
        trooper.wants_jump.start(tuning.jump_buffer + Ticks{1});
    }
    if (trooper.grounded) {
        trooper.coyote.start(tuning.coyote_time + Ticks{1});
    }
    if (!trooper.wants_jump.running() || !trooper.coyote.running()) {
        return false;
    }
    trooper.wants_jump.stop();
    trooper.coyote.stop();
    return true;
}

void apply_gravity(Trooper& trooper, Buttons held, const MotionTuning& tuning) {
    Fixed& velocity = trooper.mover.velocity.y;
    const bool holding = held.has(Button::jump);
    if (trooper.jumping && !holding) {
        velocity = max(velocity, -tuning.jump_cut_speed);
    }
    trooper.jumping = trooper.jumping && holding && velocity < 0;
    const bool at_apex = holding && !trooper.grounded && magnitude(velocity) < tuning.apex_speed;
    fall(trooper.mover, at_apex ? tuning.gravity * tuning.apex_gravity : Fixed(tuning.gravity), tuning.fall_speed);
}

} // namespace

Stride step(Trooper& trooper, const Controls& controls, const Ground& ground, const MotionTuning& tuning) {
    Mover& mover = trooper.mover;
    duck_or_stand(trooper, controls.held, ground);
    steer(trooper, controls.held, tuning);

    Stride stride;
    MoveRules rules{.corner_correction = tuning.corner_correction};
    if (jump_is_due(trooper, controls, tuning)) {
        if (trooper.grounded && trooper.ducking() && !ground.bears(mover.box, Platforms::ignore)) {
            rules.platforms = Platforms::ignore;
            mover.velocity.y = 1;
        } else {
            mover.velocity.y = -tuning.jump_speed;
            stride.jumped = trooper.jumping = true;
        }
    }
    apply_gravity(trooper, controls.held, tuning);

    const Contact contact = move(mover, ground, rules);
    stop(mover, contact);
    stride.landed = contact.floor && !trooper.grounded;
    trooper.grounded = contact.floor;
    return stride;
}

} // namespace signalfire::player
