//! A small harness for Mesa's lavapipe, under the validation layers. ash loads the driver at run time.

mod compute;
mod create_info;
mod draw;
mod gpu;
mod instance;

pub use self::compute::Input;
pub use self::draw::Drawing;
pub use self::gpu::{Gpu, Mapped};
pub use self::instance::Instance;
