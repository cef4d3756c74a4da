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
    bind_groups = "docs/bind-groups.md",
    bindings = "docs/bindings.md",
    chains = "docs/chains.md",
    constants = "docs/constants.md",
    from_lwjgl = "docs/from-lwjgl.md",
    gpu_bytes = "docs/gpu-bytes.md",
    import = "docs/import.md",
    kernels = "docs/kernels.md",
    layout_checks = "docs/layout-checks.md",
    math_types = "docs/math-types.md",
    memory = "docs/memory.md",
    other_targets = "docs/other-targets.md",
    reading_shaders = "docs/reading-shaders.md",
    shader_checks = "docs/shader-checks.md",
    shader_layouts = "docs/shader-layouts.md",
    vertices = "docs/vertices.md",
    vulkan_registry = "docs/vulkan-registry.md",
    writing_shaders = "docs/writing-shaders.md",
}
