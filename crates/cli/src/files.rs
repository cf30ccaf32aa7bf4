//! The command line's way with files, lent to the Python package. It is no public interface.

pub use crate::cube::sheet::save_document as save_sheet;
pub use crate::input::Inputs;
pub use crate::knight::animation::save as save_animation;
pub use crate::picture::save as save_picture;
