//! Structs from WGSL and SPIR-V.

mod input;
mod interface;
mod items;
mod listings;
mod math;
mod paths;
mod read;
mod roots;
mod show;

pub(crate) use self::read::read;
pub(crate) use self::show::show;
