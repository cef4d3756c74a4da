//! A small harness for Mesa's lavapipe, under the validation layers. ash loads the driver at run time.

mod compute;
mod create_info;
mod draw;
mod gpu;
mod image;
mod instance;
mod pipeline;

pub use self::compute::Input;
pub use self::draw::Shaders;
pub use self::gpu::{Gpu, Mapped};
pub use self::image::Pixel;
pub use self::instance::Instance;
