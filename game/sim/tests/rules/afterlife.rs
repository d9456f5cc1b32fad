use crate::play::{NONE, Play};
use wishfall_sim::Afterlife::{Bright, Dim};
use wishfall_sim::Hero::{self, Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Relic};

/// The living, Bright and Dim.
const THREE_WORLDS: &str = "
    .............................#|#.............#|#.............#
    .............................#|#.............#|#.............#
    .............................#|#.............#|#.............#
    .............................#|#.............#|#.............#
    ..L........................c.#|#.+..'''''..^.#|#.;..`````....#
    ##############################|###############|###############";

fn go_down(play: &mut Play, hero: Hero) {
    play.state[hero].health = 0;
    play.state[hero].condition.insert(Condition::DOWNED);
}

fn with_spirit(hero: Hero, karma: i32) -> Play {
    let mut play = Play::indoors(THREE_WORLDS).put(hero, 8, 4).put(hero.partner(), 14, 4);
    play.state.life[hero].karma = karma;
    go_down(&mut play, hero);
    assert_eq!(play.until(EventKind::Passed, [NONE; 2]), 480);
    play
}

fn only(hero: Hero, input: Input) -> [Input; 2] {
    Hero::BOTH.map(|each| if each == hero { input } else { NONE })
}

#[test]
fn karma_chooses_the_afterlife_and_five_souls_open_the_way_back_to_the_partner() {
    for (hero, karma, afterlife) in
        [(Pip, 0, Bright), (Gable, 40, Bright), (Pip, -1, Dim), (Gable, -40, Dim)]
    {
        let mut play = with_spirit(hero, karma);
        play.wait(60);
        assert_eq!(play.state.afterlife(&play.world, hero), Some(afterlife));
        play.until(EventKind::GateOpened, only(hero, Input::RIGHT));
        assert_eq!(play.count(EventKind::SoulTaken), 5);
        play.until(EventKind::Returned, only(hero, Input::LEFT));
        assert_eq!((play.column(hero), play.state[hero].health), (14, 70));
        assert_eq!(play.state.completion(&play.world).rooms.of, 1);
    }
}

#[test]
fn a_spirit_who_does_nothing_is_back_within_a_minute_of_going_down() {
    let mut play = with_spirit(Pip, 0);
    play.wait(3000);
    assert_eq!((play.count(EventKind::Returned), play.state.pip.health), (1, 25));
    assert!(play.state.tick < 60 * 60);
}

#[test]
fn jump_lets_go_sooner_but_not_at_once() {
    let mut play = Play::indoors(THREE_WORLDS).put(Pip, 8, 4);
    go_down(&mut play, Pip);
    assert_eq!(play.wait(60).tap(Pip, Input::JUMP).count(EventKind::Passed), 0);
    assert_eq!(play.wait(60).tap(Pip, Input::JUMP).count(EventKind::Passed), 1);
}

#[test]
fn a_wisp_mends_the_partner_and_a_cinder_soul_strikes_the_foes_around_them() {
    let mut play = with_spirit(Pip, 0);
    play.state.gable.health = 40;
    play.until(EventKind::Blessed, [Input::RIGHT, NONE]);
    assert_eq!((play.state.gable.health, play.state.gable.safe.is_running()), (55, true));

    let mut play = with_spirit(Pip, -1).put(Gable, 21, 4);
    play.until(EventKind::Avenged, [Input::RIGHT, NONE]);
    assert_eq!((play.the("crab").health, play.the("crab").is_frozen()), (15, true));
}

#[test]
fn a_spirit_has_no_relics_loses_no_health_and_cannot_be_warped_to_or_from() {
    let mut play = with_spirit(Pip, 0).with(Relic::DrillBracers);
    play.tap(Pip, Input::USE).tap(Pip, Input::WARP).tap(Gable, Input::WARP);
    play.until(EventKind::Hurt, [Input::RIGHT, NONE]);
    assert_eq!((play.count(EventKind::Drilled), play.count(EventKind::Recalled)), (0, 0));
    assert_eq!(play.state.pip.health, 25);
}

#[test]
fn a_spirit_who_is_quick_revives_a_partner_who_has_gone_down_too() {
    let mut play = with_spirit(Pip, 0);
    go_down(&mut play, Gable);
    play.until(EventKind::GateOpened, [Input::RIGHT, NONE]);
    play.until(EventKind::Revived, [Input::LEFT, NONE]);
    assert_eq!(play.count(EventKind::Recalled), 0);

    let mut play = with_spirit(Pip, 0);
    go_down(&mut play, Gable);
    play.until(EventKind::Recalled, [NONE; 2]);
    assert!(Hero::BOTH.iter().all(|&hero| play.state[hero].health == 100 && play.column(hero) < 4));
}

#[test]
fn pip_comes_back_in_the_arms_of_a_gable_who_is_flying() {
    let mut play = with_spirit(Pip, 0);
    play.until(EventKind::GateOpened, [Input::RIGHT, Input::JUMP]);
    play.until(EventKind::Returned, [Input::LEFT, Input::JUMP]);
    assert!(play.state.is_carried(Pip));
}

#[test]
fn in_a_world_without_afterlives_a_hero_stays_down() {
    let mut play = crate::play::hall().put(Pip, 20, 20);
    go_down(&mut play, Pip);
    assert!(play.wait(2000).is(Pip, Condition::DOWNED));
}
