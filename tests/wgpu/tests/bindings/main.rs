//! Typed buffers and bind groups, beside naga's analysis and on a real device.

mod buffers;
mod kinds;
mod random;
mod release_30;
