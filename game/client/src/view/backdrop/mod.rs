//! What lies behind the terrain: Dawnfield's sky and ridges, and the Grotto's depths. Software GL
//! pays for each hidden pixel, so a layer is drawn only where it may show.

mod grotto;
mod heavens;
mod layer;
mod parallax;
mod ridges;

pub use grotto::Grotto;
pub use heavens::Heavens;
pub use parallax::{Hall, Horizons, Window};
pub use ridges::Ridges;
