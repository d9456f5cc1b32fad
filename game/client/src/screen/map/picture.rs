//! Draws the chart into the map's window, and its legend under that.

use super::chart::{Chart, WATER, palette_of};
use super::marks::Mark;
use super::viewport::{Viewport, WINDOW};
use crate::art::Art;
use crate::hud::{portrait_of, region_title};
use crate::view::{area_of, place_of};
use crate::widgets::{self, CREAM, GOLD, GREEN, INK, MIST};
use macroquad::prelude::*;
use wishfall_content::Content;
use wishfall_sim::{Hero, RoomId, State};

const VOID: Color = Color::from_hex(0x0a0614);
const DOTS_APART: f32 = 5.0;

pub(super) struct Picture<'a> {
    pub art: &'a Art,
    pub content: &'a Content,
    pub state: &'a State,
    pub chart: &'a Chart,
    pub viewport: &'a Viewport,
}

impl Picture<'_> {
    pub fn draw_rooms(&self, pointed: Option<RoomId>) {
        let art = self.art;
        art.fill(WINDOW, VOID);
        if self.is_overview() {
            self.chart.rooms.iter().for_each(|&room| self.draw_box(room));
            self.name_regions();
        } else {
            for &(run, colour) in &self.chart.runs {
                fill_clipped(art, self.viewport.area_on_screen(run), colour);
            }
        }
        pointed.into_iter().for_each(|room| outline(art, self.area_of(room), GOLD));
        self.draw_passages();
    }

    /// A tile is then smaller than a pixel.
    fn is_overview(&self) -> bool {
        self.viewport.pixels_a_tile() < 1.0
    }

    fn area_of(&self, room: RoomId) -> Rect {
        self.viewport.area_on_screen(area_of(self.content.world[room].bounds()))
    }

    fn draw_box(&self, room: RoomId) {
        let [air, wall, _] = palette_of(&self.content.scenery(room).region).map(Color::from_hex);
        fill_clipped(self.art, self.area_of(room), air);
        outline(self.art, self.area_of(room), wall);
    }

    /// Each name goes by the first side of its region where it hides no room.
    fn name_regions(&self) {
        let region_of = |room: &RoomId| &self.content.scenery(*room).region;
        let rooms = &self.chart.rooms;
        for region in rooms.iter().map(region_of).collect::<std::collections::BTreeSet<_>>() {
            let own = rooms.iter().filter(|room| region_of(room) == region);
            let Some(all) = own.map(|&room| self.area_of(room)).reduce(Rect::combine_with) else {
                continue;
            };
            let title = region_title(region);
            let size = vec2(self.art.font.width(&title), 12.0);
            let reach = (all.size() + size) / 2.0 + 8.0;
            let places = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X].map(|side| {
                Rect::new(0.0, 0.0, size.x, size.y).offset(all.center() + side * reach - size / 2.0)
            });
            let is_clear = |place: &Rect| {
                WINDOW.contains(place.point())
                    && WINDOW.contains(place.point() + size)
                    && rooms.iter().all(|&room| !self.area_of(room).overlaps(place))
            };
            if let Some(place) = places.into_iter().find(is_clear) {
                let colour = Color::from_hex(palette_of(region)[2]);
                widgets::label(self.art, &title, place.point(), 1.0, colour);
            }
        }
    }

    pub fn draw_cursor(&self) {
        let art = self.art;
        let cursor = self.viewport.on_screen(self.viewport.cursor);
        for (x, y, w, h) in [
            (-7.0, 0.0, 4.0, 1.0),
            (4.0, 0.0, 4.0, 1.0),
            (0.0, -7.0, 1.0, 4.0),
            (0.0, 4.0, 1.0, 4.0),
        ] {
            fill_clipped(art, Rect::new(x, y, w, h).offset(cursor), CREAM);
        }
    }

    /// A dotted line joins two entrances, once both are known, and the Door Quill's two doors.
    fn draw_passages(&self) {
        let (world, rooms) = (&self.content.world, &self.chart.rooms);
        let entrances =
            rooms.iter().flat_map(|&room| &world[room].placements).filter_map(|placed| {
                let twin = &world[placed.leads_to.filter(|twin| rooms.contains(&twin.room))?];
                (twin.flag.0 > placed.flag.0).then_some([placed.area, twin.area])
            });
        let doorways = self.state.linked_doorways().map(|pair| pair.map(|door| door.area()));
        for ends in entrances.chain(doorways) {
            let [from, to] = ends.map(|end| self.viewport.on_screen(place_of(end.centre())));
            let dots = (from.distance(to) / DOTS_APART) as u32;
            for at in (0..dots).map(|dot| from.lerp(to, dot as f32 / dots as f32).round()) {
                fill_clipped(self.art, Rect::new(at.x, at.y, 1.0, 1.0), CREAM.with_alpha(0.8));
            }
        }
    }

    /// Those in the window, each with its place there.
    fn shown_marks(&self) -> impl Iterator<Item = (Mark, Vec2)> {
        let is_shown = |mark: Mark| match mark {
            _ if self.viewport.pixels_a_tile() > 1.0 => true,
            Mark::Entrance => !self.is_overview(),
            _ => mark.is_landmark() || mark.yields_to(self.state.bag),
        };
        let doorways = self.state.doorways.iter().filter(|door| door.is_drawn());
        let doorways = doorways.map(|door| (Mark::Doorway, place_of(door.area().centre())));
        (self.chart.marks.iter().copied().chain(doorways))
            .map(|(mark, place)| (mark, self.viewport.on_screen(place) - vec2(0.0, 2.0)))
            .filter(move |&(mark, at)| is_shown(mark) && inside(at, Vec2::splat(3.0)) == at)
    }

    pub fn draw_marks(&self) {
        for (mark, at) in self.shown_marks() {
            if mark.yields_to(self.state.bag) {
                draw_ready(self.art, at);
            }
            mark.icon(self.art).draw(at);
        }
    }

    /// Each face is a pin, which leaves in sight what the hero stands beside.
    pub fn draw_heroes(&self) {
        let (art, state) = (self.art, self.state);
        let [pip, gable] =
            Hero::BOTH.map(|hero| self.viewport.on_screen(place_of(state[hero].body.at)));
        let apart =
            if pip.distance(gable) < 14.0 { 7.0_f32.copysign(pip.x - gable.x) } else { 0.0 };
        for (hero, feet, aside) in [(Hero::Gable, gable, -apart), (Hero::Pip, pip, apart)] {
            if state.is_spirit(&self.content.world, hero) {
                continue;
            }
            let wanted = feet + vec2(aside, -22.0);
            let at = inside(wanted - vec2(aside, 0.0), vec2(16.0, 9.0)) + vec2(aside, 0.0);
            if at == wanted {
                draw_line(at.x, at.y + 6.0, feet.x, feet.y - 2.0, 1.0, CREAM);
                art.fill(Rect::new(feet.x - 1.0, feet.y - 3.0, 2.0, 3.0), WHITE);
            }
            art.animation("portraits", portrait_of(state, hero)).frame(0).draw(at + vec2(0.0, 8.0));
        }
    }

    /// It names only what is in the window.
    pub fn draw_legend(&self) {
        let (art, chart) = (self.art, self.chart);
        let mut at = vec2(WINDOW.x, WINDOW.bottom() + 4.0);
        let mut entry = |name: &str| {
            let width = 15.0 + art.font.width(name);
            if at.x + width > WINDOW.right() {
                at = vec2(WINDOW.x, at.y + 14.0);
            }
            widgets::label(art, name, at + vec2(15.0, 0.0), 1.0, MIST);
            let icon = at + 6.0;
            at.x += width + 8.0;
            icon
        };
        let marks: std::collections::BTreeSet<_> =
            self.shown_marks().map(|(mark, _)| mark).collect();
        if marks.iter().any(|mark| mark.yields_to(self.state.bag)) {
            draw_ready(art, entry("You have its relic"));
        }
        for mark in marks.into_iter().rev() {
            mark.icon(art).draw(entry(mark.icon_and_name().1));
        }
        let is_water = |&(run, colour): &(Rect, Color)| {
            WATER.contains(&colour) && self.viewport.area_on_screen(run).overlaps(&WINDOW)
        };
        if !self.is_overview() && chart.runs.iter().any(is_water) {
            let middle = entry("Water");
            for (shade, y) in [(0, -4.0), (1, -2.0), (2, 0.0), (1, 2.0)] {
                art.fill(Rect::new(middle.x - 5.0, middle.y + y, 10.0, 2.0), WATER[shade]);
            }
        }
    }
}

fn fill_clipped(art: &Art, area: Rect, colour: Color) {
    area.intersect(WINDOW).into_iter().for_each(|shown| art.fill(shown, colour));
}

fn outline(art: &Art, area: Rect, colour: Color) {
    widgets::edges(area).into_iter().for_each(|edge| fill_clipped(art, edge, colour));
}

/// A frame for the mark of a gate that can be opened now.
fn draw_ready(art: &Art, middle: Vec2) {
    let square = |half: f32| Rect::new(-half, -half, 2.0 * half, 2.0 * half).offset(middle);
    widgets::rounded(art, square(7.0), GREEN);
    widgets::rounded(art, square(6.0), INK);
}

/// The nearest place that is at least `by` from the window's edge.
fn inside(at: Vec2, by: Vec2) -> Vec2 {
    at.clamp(WINDOW.point() + by, WINDOW.point() + WINDOW.size() - by)
}
