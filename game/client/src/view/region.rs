//! The regions that have a look of their own.

use wishfall_content::Content;
use wishfall_sim::RoomId;

/// What differs by region is listed in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Dawnfield,
    Grotto,
    Mine,
    /// The mountain that the dome stands on.
    Observatory,
    Dome,
    Village,
    /// The afterlives.
    Bright,
    Dim,
    /// The Hollow's strata.
    Roots,
    Geodes,
    Embers,
}

impl Region {
    const NAMES: [(&str, Self); 10] = [
        ("grotto", Self::Grotto),
        ("mine", Self::Mine),
        ("observatory", Self::Observatory),
        ("dome", Self::Dome),
        ("village", Self::Village),
        ("bright", Self::Bright),
        ("dim", Self::Dim),
        ("roots", Self::Roots),
        ("geodes", Self::Geodes),
        ("embers", Self::Embers),
    ];

    /// A region of any other name looks like Dawnfield.
    pub fn of(content: &Content, room: RoomId) -> Self {
        let name = &content.scenery(room).region;
        let known = Self::NAMES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        known.map_or(Self::Dawnfield, |&(_, region)| region)
    }

    /// Whether its caves have gaps in their wall, with great halls behind.
    pub fn has_halls(self) -> bool {
        matches!(self, Self::Grotto | Self::Mine | Self::Dome | Self::Dim) || self.is_hollow()
    }

    pub fn is_afterlife(self) -> bool {
        matches!(self, Self::Bright | Self::Dim)
    }

    pub fn is_hollow(self) -> bool {
        matches!(self, Self::Roots | Self::Geodes | Self::Embers)
    }

    /// Whether it has grass and fireflies.
    pub fn is_lush(self) -> bool {
        matches!(self, Self::Dawnfield | Self::Grotto | Self::Village)
    }

    /// Its row in a picture that has one of warm stone and one of cold.
    pub fn stone_row(self) -> u32 {
        u32::from(matches!(self, Self::Grotto | Self::Observatory | Self::Dome))
    }
}
