//! Writes random kernels. With the feature `generated`, it also compiles the particles' GLSL and imports Vulkan's structs.

mod kernels;

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=shaders");
    kernels::write(std::env::var("OUT_DIR")?.as_ref())?;
    #[cfg(feature = "generated")]
    generate()?;
    Ok(())
}

#[cfg(feature = "generated")]
fn generate() -> anyhow::Result<()> {
    use std::path::Path;
    use std::{env, fs};

    use native_struct_import::Import;
    use native_struct_test_support::{glslang, pinned};

    for file in ["step.comp", "sprites.vert", "sprites.frag", "shadows.vert", "shadows.frag"] {
        let stage = &file[file.len() - "comp".len()..];
        let spirv = glslang::compile(&fs::read_to_string(format!("shaders/{file}"))?, &["-S", stage])?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{file}.spv")), spirv)?;
    }
    let import = Import::new(pinned::vk_xml())
        .types("Vk(Result|Instance|PhysicalDevice|Device|DebugUtilsMessengerEXT)")
        .types("Vk(Instance|Device)CreateInfo|VkDebugUtilsMessengerCreateInfoEXT")
        .types("VkPhysicalDevice(Features2|Vulkan1[123]Features)");
    Ok(import.build("vulkan.rs")?)
}
