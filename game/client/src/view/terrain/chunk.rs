//! Paints one chunk, and notes what else has to be drawn in it.

use super::canvas::Canvas;
use super::flood::{self, Flood};
use super::materials::Materials;
use super::shape::Shape;
use super::soundings::Soundings;
use super::sprouts::{self, Sprout};
use super::tiles::{Pieces, Tiles};
use super::{barriers, facades, ledges, ruins, stalactites, stone, turf, wall};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_content::{Content, Decor};
use wishfall_sim::State;

/// All that a chunk is painted from.
pub struct Painter<'a> {
    pub content: &'a Content,
    pub state: &'a State,
    pub materials: &'a Materials,
    pub soundings: &'a Soundings,
}

pub struct Painting {
    pub image: Image,
    /// For `water.glsl`. A dry chunk has none.
    pub water_mask: Option<Image>,
    pub notes: Notes,
}

pub struct Notes {
    /// The boxes in which a backdrop shows through, and whose it is.
    pub gaps: Vec<(Region, Rect)>,
    pub is_blank: bool,
    pub water: Vec<flood::Band>,
    pub sprouts: Vec<Sprout>,
    pub pieces: Pieces,
    /// The buildings that reach into it, and whether each stood.
    pub buildings: Vec<(Decor, bool)>,
}

impl Notes {
    pub fn has_buildings_of(&self, content: &Content, state: &State) -> bool {
        self.buildings.iter().all(|(it, stood)| it.is_timely(&content.world, state) == *stood)
    }
}

impl Painter<'_> {
    /// From back to front.
    pub fn paint(&self, corner: IVec2) -> Painting {
        let (tiles, materials) = (Tiles::around(self.content, self.state, corner), self.materials);
        let shape = Shape::of(&tiles, corner);
        let mut canvas = Canvas::new(corner);
        wall::paint(&mut canvas, &tiles, &shape, materials);
        ruins::paint_arches(&mut canvas, self.content, materials);
        ruins::paint_columns(&mut canvas, &tiles, materials);
        let buildings = facades::paint(&mut canvas, self.content, self.state, materials);
        stalactites::paint(&mut canvas, &tiles, materials);
        stone::paint(&mut canvas, &tiles, &shape, materials);
        turf::paint(&mut canvas, &tiles, materials);
        barriers::paint(&mut canvas, &tiles, materials);
        ledges::paint(&mut canvas, &tiles, materials);
        let Flood { mask, bands } = flood::paint(&mut canvas, &tiles, self.soundings);

        let gaps = gaps(&canvas, &tiles);
        let sprouts = sprouts::sow(&tiles, corner);
        let notes = Notes {
            gaps,
            is_blank: canvas.is_blank(),
            water: bands,
            sprouts,
            pieces: tiles.into_pieces(),
            buildings,
        };
        Painting { image: canvas.into_image(), water_mask: mask, notes }
    }
}

/// One box for all of a chunk, unless it shows two backdrops.
fn gaps(canvas: &Canvas, tiles: &Tiles) -> Vec<(Region, Rect)> {
    let vista = |tile: Rect| tiles.tile(tile.point().as_ivec2()).vista();
    let gaps: Vec<_> = canvas.see_through().map(|tile| (vista(tile), tile)).collect();
    let joined = gaps.iter().try_fold(gaps.first().copied(), |all, &(vista, tile)| {
        all.filter(|all| all.0 == vista).map(|all| Some((vista, all.1.combine_with(tile))))
    });
    joined.flatten().map_or(gaps, |all| vec![all])
}
