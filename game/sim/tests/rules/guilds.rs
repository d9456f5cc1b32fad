use crate::play::{NONE, Play};
use crate::village::street;
use wishfall_sim::Guild::{self, Lamplighters, Magpies};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Order, Ware};

fn as_member(guild: Option<Guild>, things: &str) -> Play {
    let mut play = street(things);
    play.state.life[Pip].set_guild(guild);
    play
}

#[test]
fn a_guild_is_joined_and_left_only_at_its_own_warden() {
    for (warden, theirs, other) in [("l", Lamplighters, Magpies), ("y", Magpies, Lamplighters)] {
        let mut play = street(warden);
        let mut guild_after =
            |hero, guild| play.tap(hero, Order::Join(guild)).state.life[hero].guild();
        assert_eq!(guild_after(Pip, Some(other)), None);
        assert_eq!(guild_after(Gable, Some(theirs)), None);
        assert_eq!(guild_after(Pip, Some(theirs)), Some(theirs));
        assert_eq!(guild_after(Pip, None), None);
    }
}

#[test]
fn the_grocer_charges_friends_less_and_enemies_more() {
    let prices = [Some(Lamplighters), None, Some(Magpies)].map(|guild| {
        let mut play = as_member(guild, "q");
        play.state.coins = 1000;
        play.state.offer(&play.world, Pip, Ware::Heart)
    });
    assert_eq!(prices, [Ok(90), Ok(120), Ok(150)]);
}

#[test]
fn a_moth_spares_a_lamplighter_and_hits_a_magpie_harder() {
    let harm = [Some(Lamplighters), None, Some(Magpies)].map(|guild| {
        let mut play = as_member(guild, "..m");
        (0..200).map(|_| 100 - play.wait(1).state.pip.health).find(|&harm| harm > 0)
    });
    assert_eq!(harm, [None, Some(15), Some(22)]);
}

#[test]
fn a_lamplighter_revives_to_full_health() {
    let healths = [Some(Lamplighters), None].map(|guild| {
        let mut play = as_member(guild, "").put(Gable, 9, 3);
        play.state.gable.health = 0;
        play.state.gable.condition.insert(Condition::DOWNED);
        play.until(EventKind::Revived, [NONE; 2]);
        assert_eq!(play.state.life[Pip].karma, 4);
        play.state.gable.health
    });
    assert_eq!(healths, [100, 50]);
}

#[test]
fn loot_flies_to_a_magpie_and_is_worth_a_quarter_more() {
    let [magpie, stranger] = [Some(Magpies), None].map(|guild| {
        let mut play = as_member(guild, "C").put(Gable, 38, 3);
        play.tap(Pip, Input::GRAB).wait(400).state.coins
    });
    assert_eq!(magpie, 62);
    assert!(stranger < 50, "{stranger}");
}
