//! Checks what the rules take for granted about where a room's things are.

use crate::{assemble::flags_of, room::Draft};
use wishfall_sim::{Behaviour, Foe, HeroState, MAX_DOORS, MAX_FOOTHOLDS, MAX_PLACEMENTS, Mind};
use wishfall_sim::{MAX_AIRS, MAX_OPTICS, Placement, Point, Rect, Room, TILE, TerrainGrid, World};

/// In pixels a tick.
const FASTEST_PLATFORM: i32 = 4;

pub(crate) fn faults(world: &World, room: &Room, draft: &Draft) -> Vec<String> {
    let is_door =
        |placed: &&Placement| matches!(world[placed.kind].behaviour, Behaviour::Door { .. });
    let doors: Vec<Rect> = room.placements.iter().filter(is_door).map(|door| door.area).collect();
    let behaviours = room.placements.iter().map(|placed| &world[placed.kind].behaviour);
    let is_foothold = |behaviour: &&Behaviour| {
        matches!(
            behaviour,
            Behaviour::Crate { .. }
                | Behaviour::Platform { .. }
                | Behaviour::EchoLedge { .. }
                | Behaviour::DreamLedge
        )
    };
    if behaviours.clone().map(Behaviour::copies).sum::<usize>() > MAX_PLACEMENTS
        || doors.len() > MAX_DOORS
        || behaviours.clone().filter(is_foothold).count() > MAX_FOOTHOLDS
    {
        return vec![format!(
            "a room may have at most {MAX_PLACEMENTS} things, {MAX_DOORS} of them doors and {MAX_FOOTHOLDS} of them platforms, echo or dream ledges, crates, kegs or rafts"
        )];
    }
    let is_air = |it: &&Behaviour| matches!(it, Behaviour::Wind { .. } | Behaviour::Cloud { .. });
    if behaviours.clone().filter(is_air).count() > MAX_AIRS
        || behaviours.filter(|it| it.is_optic()).count() > MAX_OPTICS
    {
        return vec![format!(
            "a room may have at most {MAX_AIRS} winds and clouds, and {MAX_OPTICS} mirrors and sun lamps"
        )];
    }
    if let Some(afterlife) = room.afterlife {
        let rooms = world.rooms.iter().filter(|other| other.afterlife == Some(afterlife));
        let has_lantern =
            room.placements.iter().any(|it| world[it.kind].behaviour == Behaviour::Lantern);
        if rooms.count() > 1 || has_lantern || flags_of(room) > MAX_PLACEMENTS {
            return vec![format!(
                "an afterlife must be the only one of its kind, with no lantern and at most {MAX_PLACEMENTS} things and breakable pieces"
            )];
        }
    }
    let fault = |placed| {
        let problem = misplacement(world, room, &doors, placed)?;
        Some(format!("{} {problem}", draft.describe(world, placed)))
    };
    room.placements.iter().filter_map(fault).collect()
}

fn misplacement(
    world: &World,
    room: &Room,
    doors: &[Rect],
    placed: &Placement,
) -> Option<&'static str> {
    let is_blocked =
        |area: Rect| room.terrain.is_solid_in(area) || doors.iter().any(|door| door.overlaps(area));
    let keeps_off_edges = |by: i32| room.bounds().joined(placed.area.grown(by)) == room.bounds();
    let end_of_travel = placed.area.moved(placed.travel.x, placed.travel.y);
    let leaves = room.bounds().joined(end_of_travel) != room.bounds();
    match world[placed.kind].behaviour {
        Behaviour::Platform { .. }
        | Behaviour::Cloud { .. }
        | Behaviour::Mirror
        | Behaviour::SunLamp
        | Behaviour::Person { .. }
        | Behaviour::Critter { .. }
            if leaves && placed.travel != Point::default() =>
        {
            Some("travels out of the room")
        }
        ref block if block.is_block() => Some("can only be set down by Pip; paint rubble instead"),
        // These may pass through rock.
        Behaviour::Fuse | Behaviour::Wind { .. } | Behaviour::Cloud { .. } => None,
        // A hero who leans in from the next room does not know of this room's doors.
        Behaviour::Door { .. } if !keeps_off_edges(TerrainGrid::BORDER * TILE) => {
            Some("must be at least 3 tiles from the room's edges")
        }
        Behaviour::Door { .. } => None,
        Behaviour::Loot { .. } => Some("can only come out of a chest"),
        Behaviour::Shot { .. } => Some("can only be shot"),
        Behaviour::Platform { crossing, .. } => {
            let (Point { x, y }, ticks) =
                (placed.travel, i32::from(placed.lasts.unwrap_or(crossing).0));
            (x.abs().max(y.abs()) > FASTEST_PLATFORM * ticks)
                .then_some("goes faster than 15 tiles a second")
        }
        ref boss if boss.is_boss() => {
            let size = world[placed.kind].size;
            let (width, height) = (placed.area.width(), placed.area.height());
            match boss {
                Behaviour::Foe(Foe { mind: Mind::Angler(_), .. }) => (width < 3 * size.width
                    || height < 2 * size.height)
                    .then_some("needs a rectangle of at least 12 by 5 tiles over its pool"),
                _ => (width < 20 * TILE || height < 10 * TILE)
                    .then_some("needs a rectangle of at least 20 by 10 tiles on its floor"),
            }
        }
        // A wheel's hub is not a body, and may be inside a pillar.
        Behaviour::Foe(Foe { mind: Mind::Wheel(_), .. }) => None,
        ref it if it.is_harmless() => is_blocked(placed.area.joined(end_of_travel))
            .then_some("strolls through a wall or a door"),
        Behaviour::Lantern | Behaviour::Passage(_) | Behaviour::AfterlifeGate(_) => {
            let hero = Rect::standing_at(placed.area.feet(), world.tuning.size);
            let distance = HeroState::LANTERN_DISTANCE;
            let cramped = is_blocked(hero.moved(-distance, 0).joined(hero.moved(distance, 0)));
            (cramped || !keeps_off_edges(0)).then_some("needs room for a hero on each side")
        }
        _ => is_blocked(placed.area).then_some("is inside a wall or a door"),
    }
}
