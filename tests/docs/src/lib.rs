//! Makes each Rust example in the manual a doctest.

macro_rules! pages {
    ($($module:ident = $path:literal,)+) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $module {}
    )+};
}

pages! {
    attributes = "docs/attributes.md",
    constants = "docs/constants.md",
    gpu_bytes = "docs/gpu-bytes.md",
    kernels = "docs/kernels.md",
    layout_checks = "docs/layout-checks.md",
    memory = "docs/memory.md",
    other_targets = "docs/other-targets.md",
    shader_checks = "docs/shader-checks.md",
    vertices = "docs/vertices.md",
}
