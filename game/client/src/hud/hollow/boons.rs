//! What a boon does, told to whoever could take it.

use crate::app::Devices;
use crate::art::{Art, Sprite};
use crate::camera::Pane;
use crate::hud::{our_heroes, pane_of};
use crate::stage::Moment;
use crate::view::area_of;
use crate::widgets::{self, CREAM, GOLD};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Boon, Hero, HeroState, HollowTuning, State};

const HEIGHT: f32 = 32.0;
/// Leaves room for the prompt.
const ABOVE_THE_BOON: f32 = 26.0;

/// Returns whether anyone stands at one.
pub(super) fn explain(devices: &Devices, moment: &Moment, panes: &[Pane]) -> bool {
    let (art, world, state) = (&devices.art, &devices.content.world, &moment.state);
    let mut taken: Option<Rect> = None;
    for hero in our_heroes(moment) {
        let Some(thing) = state.grabbable_by(world, hero).map(|slot| &state.entities[slot]) else {
            continue;
        };
        let Behaviour::Boon(boon) = world[thing.kind].behaviour else { continue };
        let (name, effect) = words_for(&world.tuning.life.hollow, state, hero, boon);
        let heading = format!("{name}, for {hero:?}");
        let width = art.font.width(&effect).max(art.font.width(&heading)) + 34.0;
        let (pane, stand) = (pane_of(panes, hero), area_of(thing.area(world)));
        let top = pane.on_canvas(vec2(stand.center().x, stand.y));
        let left = (top.x - width / 2.0).min(pane.area.right() - width).max(pane.area.x);
        let mut area = Rect::new(left.round(), top.y - ABOVE_THE_BOON - HEIGHT, width, HEIGHT);
        if let Some(other) = taken.filter(|other| other.overlaps(&area)) {
            area.y = other.y - HEIGHT - 2.0;
        }
        widgets::panel(art, area);
        icon_of(art, boon).draw(area.point() + vec2(14.0, HEIGHT / 2.0));
        widgets::label(art, &heading, area.point() + vec2(27.0, 3.0), 1.0, GOLD);
        widgets::label(art, &effect, area.point() + vec2(27.0, 16.0), 1.0, CREAM);
        taken = Some(area);
    }
    taken.is_some()
}

pub(super) fn icon_of(art: &Art, boon: Boon) -> Sprite<'_> {
    art.animation(&format!("boon_{boon:?}").to_lowercase(), "still").frame(0)
}

/// Its name, and what one more of it would do.
fn words_for(
    tuning: &HollowTuning,
    state: &State,
    hero: Hero,
    boon: Boon,
) -> (&'static str, String) {
    let HollowTuning { edge, hide, leech, greed, spring, frost, .. } = *tuning;
    let is_first = state.boons(hero, boon) == 0;
    match boon {
        Boon::Heart => ("Stout Heart", format!("{} more health.", HeroState::HEART)),
        Boon::Edge => ("Keen Edge", format!("Blows hurt {edge}% more.")),
        Boon::Hide => ("Thick Hide", format!("Hits hurt {}% less.", 100u32.saturating_sub(hide))),
        Boon::Leech => ("Leech", format!("Each foe beaten heals {leech}.")),
        Boon::Greed => ("Greed", format!("Loot is worth {greed}% more.")),
        Boon::Spring => (
            "Spring Heels",
            match hero {
                Hero::Pip if is_first => "A jump in the air, and harder stomps.".to_owned(),
                Hero::Gable if is_first => "Landing on a foe stomps it.".to_owned(),
                _ => format!("Stomps hurt {spring} more."),
            },
        ),
        Boon::Frost => {
            let (seconds, more) = (f32::from(frost.0) / 60.0, if is_first { "" } else { " more" });
            ("Cold Touch", format!("Blows freeze for {seconds:.1} s{more}."))
        }
    }
}
