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
}

impl Region {
    const NAMES: [(&str, Self); 4] = [
        ("grotto", Self::Grotto),
        ("mine", Self::Mine),
        ("observatory", Self::Observatory),
        ("dome", Self::Dome),
    ];

    /// A region of any other name looks like Dawnfield.
    pub fn of(content: &Content, room: RoomId) -> Self {
        let name = &content.scenery(room).region;
        let known = Self::NAMES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        known.map_or(Self::Dawnfield, |&(_, region)| region)
    }

    /// Whether its caves have gaps in their wall, with great halls behind.
    pub fn has_halls(self) -> bool {
        matches!(self, Self::Grotto | Self::Mine | Self::Dome)
    }

    /// Whether it has grass and fireflies.
    pub fn is_lush(self) -> bool {
        matches!(self, Self::Dawnfield | Self::Grotto)
    }

    /// Its row in a picture that has one of warm stone and one of cold.
    pub fn stone_row(self) -> u32 {
        u32::from(!matches!(self, Self::Dawnfield | Self::Mine))
    }
}
