//! The regions that have a look of their own.

use wishfall_content::Content;
use wishfall_sim::RoomId;

/// Pictures that differ by region have a row for each, in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Dawnfield,
    Grotto,
}

impl Region {
    /// A region of any other name looks like Dawnfield.
    pub fn of(content: &Content, room: RoomId) -> Self {
        let is_grotto = content.scenery(room).region.eq_ignore_ascii_case("grotto");
        if is_grotto { Self::Grotto } else { Self::Dawnfield }
    }
}
