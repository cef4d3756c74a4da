//! Each kind of package arrives, and one that does not exist leaves nothing that looks fetched.

use native_struct_test_support::{Package, pinned, slang};

#[test]
#[ignore = "needs a network"]
fn crates_have_their_shaders() {
    assert!(pinned::VELLO_SHADERS.path().join("shader/shared/config.wgsl").is_file());
    assert!(pinned::BEVY_RENDER.path().join("src").is_dir());
    assert!(pinned::BEVY_CORE_PIPELINE.path().join("src").is_dir());
}

#[test]
#[ignore = "needs a network"]
fn wheels_have_their_headers() {
    assert!(pinned::cuda_include().join("cuda.h").is_file());
    for (folder, file) in pinned::cuda_toolkit_includes().iter().zip(["cuda_fp16.h", "crt/host_defines.h", "nv/target"])
    {
        assert!(folder.join(file).is_file(), "no {file} in {folder:?}");
    }
    assert!(pinned::vk_xml().is_file());
}

#[test]
#[ignore = "needs a network"]
fn slangc_writes_spirv_or_says_what_is_wrong() {
    let module = slang::compile("[shader(\"compute\")] [numthreads(1, 1, 1)] void main() {}", &[]).unwrap();
    assert_eq!(module[..4], 0x0723_0203_u32.to_ne_bytes());
    assert!(slang::compile("Missing value;", &[]).unwrap_err().to_string().contains("Missing"));
}

#[test]
#[ignore = "needs a network"]
fn missing_release_is_an_error_each_time() {
    for _ in 0..2 {
        let error = Package::Crate("vello_shaders", "0.0.999").fetch().unwrap_err();
        assert!(error.to_string().starts_with("cannot fetch crate-vello_shaders-0.0.999"), "{error}");
    }
}
