//! The differential tests: for each rule, a few hundred random structs beside a real compiler's layout of them.

mod apply;
mod declarations;
mod encoding;
mod fixes;
mod model;
mod oracle;
mod parts;
mod program;
mod render;
