//! What the generated code calls for each random kernel.

use native_struct_core::{Kernel, KernelArgs, StructLayout};

/// The most floats that one kernel writes.
pub(crate) const MAX_FLOATS: usize = 4096;

pub(crate) trait Launcher {
    /// The kernel copies the numbers of its arguments, which are `sent`, to the buffer among them.
    fn launch<K: Kernel>(&mut self, layout: &'static StructLayout, arguments: KernelArgs<K>, sent: &[f32]);
}

/// Gathers the layouts, and launches nothing.
impl Launcher for Vec<&'static StructLayout> {
    fn launch<K: Kernel>(&mut self, layout: &'static StructLayout, _: KernelArgs<K>, _: &[f32]) {
        self.push(layout);
    }
}
