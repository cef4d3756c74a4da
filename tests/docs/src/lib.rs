//! Makes each Rust example in the manual a doctest.

macro_rules! pages {
    ($($module:ident = $path:literal,)+) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $module {}
    )+};
}

pages! {
    readme = "README.md",
    attributes = "docs/attributes.md",
    bindings = "docs/bindings.md",
    from_lwjgl = "docs/from-lwjgl.md",
    gpu_bytes = "docs/gpu-bytes.md",
    import = "docs/import.md",
    layout_checks = "docs/layout-checks.md",
    memory = "docs/memory.md",
    safety = "docs/safety.md",
    shader_checks = "docs/shader-checks.md",
    shader_layouts = "docs/shader-layouts.md",
}
