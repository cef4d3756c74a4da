//! The examples, with their drivers and without.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// Each makes a loader find no driver, or a driver no device.
const NO_DRIVERS: [(&str, &str); 4] = [
    ("VK_DRIVER_FILES", "/nonexistent"),
    ("VK_ICD_FILENAMES", "/nonexistent"),
    ("OCL_ICD_VENDORS", "/nonexistent"),
    ("CUDA_VISIBLE_DEVICES", "-1"),
];

/// The folder of the built examples.
static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    // With `--workspace`, their dependencies have the features that `cargo test --workspace` has built them with.
    cargo.args(["build", "--quiet", "--workspace", "--examples", "--features=generated", "--target-dir"]).arg(target);
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    target.join("debug/examples")
});

fn run(example: &str, environment: &[(&str, &str)]) -> Output {
    Command::new(EXAMPLES.join(example)).envs(environment.iter().copied()).output().unwrap()
}

#[track_caller]
fn assert_prints(example: &str, expected: &str) {
    let output = run(example, &[]);
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected), "{output:?}");
}

#[test]
#[ignore = "needs loaders that the environment can steer, as Linux's are"]
fn without_its_driver_an_example_says_so_in_one_line_and_fails() {
    for (example, start) in [
        ("vulkan", "no Vulkan driver"),
        ("opencl", "no OpenCL driver"),
        ("cuda", "no CUDA driver"),
        ("cuda_kernel", "no CUDA driver"),
    ] {
        let output = run(example, &NO_DRIVERS);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.starts_with(start) && message.lines().count() == 1, "{output:?}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
#[ignore = "needs lavapipe"]
fn vulkan_example_lists_a_device() {
    assert_prints("vulkan", ": 0 performance blocks");
}

#[test]
#[ignore = "needs glslangValidator and lavapipe"]
fn lavapipe_example_reads_its_uniforms_back() {
    assert_prints("lavapipe", "read all 36 values as they were written");
}

#[test]
#[ignore = "needs a network, glslangValidator and lavapipe"]
fn imported_structs_create_a_device() {
    assert_prints("imported", "with no validation message");
}

#[test]
#[ignore = "needs a network, glslangValidator and lavapipe"]
fn particles_are_moved_and_drawn() {
    assert_prints("particles", "moved all 1000 particles and drew all 4096 pixels right");
}

#[test]
#[ignore = "needs PoCL"]
fn opencl_example_creates_its_image() {
    assert_prints("opencl", "created an image of 640 x 480 pixels");
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn cuda_example_creates_its_texture_needs_gpu() {
    assert_prints("cuda", "created the texture object");
}

#[test]
#[ignore = "needs an NVIDIA GPU and NVRTC"]
fn cuda_kernel_example_passes_its_struct_needs_gpu() {
    assert_prints("cuda_kernel", "[1.0, 10.0, 1.5, 8.0, 2.0, 6.0]");
}
