//! Chasers, wheels, eyes and chargers.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, EventKind, Foe, Input, Mind, Mood, Point, Relic, TILE};

fn field(row: &str) -> String {
    let air = format!("{}\n", ".".repeat(row.len()));
    format!("{}{row}\n{}", air.repeat(7), format!("{}\n", "#".repeat(row.len())).repeat(3))
}

#[test]
fn every_foe_that_attacks_warns_for_at_least_twenty_ticks() {
    for kind in crate::play::hall().world.kinds {
        let Behaviour::Foe(Foe { mind, .. }) = kind.behaviour else { continue };
        let warning = match mind {
            Mind::Chaser(chaser) => chaser.warning,
            Mind::Eye(eye) => eye.warning,
            Mind::Charger(charger) => charger.warning,
            Mind::Angler(angler) => angler.warning,
            Mind::Borer(borer) => borer.warning,
            Mind::Eclipse(eclipse) => eclipse.warning,
            Mind::Wheel(_) => continue,
        };
        assert!(warning.0 >= 20, "{}", kind.name);
    }
}

#[test]
fn a_chaser_hunts_only_in_its_territory() {
    for mark in ["b", "c", "m"] {
        let mut play = Play::indoors(&field(&format!(".L..............{mark}...")));
        assert_eq!(play.wait(600).count(EventKind::FoeAlerted), 0, "{mark}");
        let mut play = play.put(Pip, 11, 7);
        play.until(EventKind::Hurt, [NONE; 2]);
        assert_eq!(play.count(EventKind::FoeAlerted), 1, "{mark}");
    }
}

#[test]
fn a_walker_stays_on_its_floor_and_a_swimmer_in_its_water() {
    let drawing =
        "............\n............\n.L......b...\n####~~~###.#\n####~s~###.#\n############";
    let mut play = Play::indoors(drawing).put(Pip, 4, 2);
    for _ in 0..900 {
        play.pip(Input::UNHURT, 1);
        assert_eq!(play.the("burr").body.at.y, 3 * TILE);
        assert!(play.the("snapper").body.at.y > 3 * TILE);
    }
}

#[test]
fn two_strokes_beat_a_burr_which_drops_coins_and_opens_its_door() {
    let mut play = Play::indoors(&field(".L.....g......d.....")).with(Relic::InkSword);
    play = play.put(Pip, 0, 7).put(Gable, 5, 7);
    for _ in 0..12 {
        play.gable(Input::USE | Input::UNHURT, 1).gable(Input::UNHURT, 13);
    }
    assert_eq!([EventKind::FoeHurt, EventKind::FoeDied].map(|kind| play.count(kind)), [2, 1]);
    assert!(play.the("door").is_on());
    assert_eq!(play.state.progress(&play.world).coins, 2);
}

#[test]
fn a_guarded_door_stays_shut_while_one_guard_stands() {
    let mut play = Play::indoors(&field(".L.......g.........g..d....."))
        .with(Relic::DrillBracers)
        .put(Pip, 6, 7);
    play.until(EventKind::FoeDied, [Input::USE, NONE]);
    assert!(!play.wait(5).the("door").is_on());
}

#[test]
fn pip_stomps_and_bounces_and_the_statue_crushes() {
    let mut play = Play::indoors(&field(".L.............e..")).put(Pip, 15, 4);
    play.until(EventKind::Stomped, [NONE; 2]);
    assert_eq!((play.the("eye").health, play.state.pip.health), (10, 100));

    let mut play = Play::in_sun("0", &field(".L.............e..")).put(Gable, 15, 4);
    assert!(play.until(EventKind::FoeDied, [NONE; 2]) < 20);
}

#[test]
fn a_wheel_is_round_and_depends_on_the_tick_alone() {
    let drawing = format!(
        "{}..............w.....\n{}",
        "....................\n".repeat(3),
        field(".L..................")
    );
    let mut play = Play::indoors(&drawing);
    let hub = Point::new(14 * TILE + 8, 4 * TILE + 6);
    for _ in 0..300 {
        assert!((47..=49).contains(&play.wait(1).the("crow").body.at.distance_to(hub)));
    }
    play.wait(77);
    let resumed = wishfall_sim::State::resume(&play.world, play.state.progress(&play.world));
    let later = play.the("crow").body.at;
    play.state = resumed;
    assert!(play.the("crow").body.at.distance_to(later) <= 2);
}

#[test]
fn an_eye_shoots_only_at_what_it_sees() {
    let shots = |row| Play::indoors(&field(row)).wait(100).count(EventKind::FoeFired);
    assert_eq!([shots(".L......e."), shots(".L...#..e.")], [1, 0]);
}

#[test]
fn a_ram_that_is_jumped_over_stuns_itself_on_the_wall() {
    let mut play = Play::indoors(&field(".L..........#.......r..")).put(Pip, 14, 7);
    assert_eq!(play.until(EventKind::FoeCharged, [NONE; 2]), 30 + 36);
    play.wait(4).until(EventKind::FoeCrashed, [Input::JUMP, NONE]);
    assert_eq!((play.the("ram").mood(), play.state.pip.health), (Mood::Stunned, 100));
}

#[test]
fn a_rams_horn_turns_the_sword() {
    let strike = |column, facing| {
        let mut play = Play::indoors(&field(".L..............r....."))
            .with(Relic::InkSword)
            .put(Gable, column, 7);
        play.gable(facing | Input::USE | Input::UNHURT, 1)
            .gable(Input::UNHURT, 10)
            .the("ram")
            .health
    };
    assert_eq!([strike(15, Input::RIGHT), strike(17, Input::LEFT)], [40, 30]);
}

#[test]
fn a_beaten_foe_is_back_once_both_have_returned_to_the_lantern() {
    let mut play = Play::in_sun("0", &field(".L.............e..")).put(Gable, 15, 4);
    play.until(EventKind::FoeDied, [NONE; 2]);
    assert!(play.pip(Input::RECALL, 1).find("eye").is_none());
    assert!(play.gable(Input::RECALL, 1).find("eye").is_some());
}
