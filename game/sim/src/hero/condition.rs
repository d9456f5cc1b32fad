//! What is true of a hero, a bit each.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    pub struct Condition: u32 {
        const FACING_LEFT = 1 << 0;
        /// On a floor, or on the partner.
        const GROUNDED = 1 << 1;
        /// Standing on the partner.
        const RIDING = 1 << 2;
        const CARRYING = 1 << 3;
        const CRAWLING = 1 << 4;
        const STONE = 1 << 5;
        const AIR_JUMP_SPENT = 1 << 6;
        /// With the feet in any water.
        const WADING = 1 << 7;
        /// In deep water.
        const SWIMMING = 1 << 8;
        /// Swimming, at the surface.
        const AFLOAT = 1 << 9;
        const MERMAID = 1 << 10;
        const DOWNED = 1 << 11;
        /// Until Pip next lands she cannot drill, or be gusted or flung, again.
        const DASH_SPENT = 1 << 12;
        const GUSTED = 1 << 13;
        /// Walking into a crate.
        const PUSHING = 1 << 14;
        /// In a cart.
        const SEATED = 1 << 15;
        /// With the Shade Lantern lit.
        const SHADING = 1 << 16;
        /// Under falling snow.
        const CHILLED = 1 << 17;
        const IN_DOORWAY = 1 << 18;
    }
}
