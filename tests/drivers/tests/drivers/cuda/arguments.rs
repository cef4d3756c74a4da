//! Random kernels have the arguments that NVIDIA's compiler gives them, and get those that were sent.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::CString;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use cudarc::driver::{CudaContext, result, sys};
use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;
use native_struct_core::{DeviceAddress, Kernel, KernelArgs, StructLayout};
use native_struct_import::Import;
use native_struct_test_support::{Package, UserCrate, pinned};

use crate::launcher::{Launcher, MAX_FLOATS};

include!(concat!(env!("OUT_DIR"), "/random_cu.rs"));
const SOURCE: &str = concat!(env!("OUT_DIR"), "/random.cu");

/// The kernels, from nvcc.
static PTX: LazyLock<String> = LazyLock::new(|| {
    let nvcc = Package::Wheel("nvidia-cuda-nvcc", "13.5.79.post1").path().join("nvidia/cu13/bin/nvcc");
    let nvvm = Package::Wheel("nvidia-nvvm", "13.5.79").path().join("nvidia/cu13/nvvm");
    let (folder, mut command) = (tempfile::tempdir().unwrap(), Command::new(nvcc));
    command.current_dir(&folder).env("CICC_PATH", nvvm.join("bin")).args(["--ptx", "--dont-use-profile", SOURCE]);
    command.arg("-ldir").arg(nvvm.join("libdevice"));
    let output =
        command.args(pinned::cuda_toolkit_includes().map(|dir| format!("-I{}", dir.display()))).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read_to_string(folder.path().join("random.ptx")).unwrap()
});

/// The size and the alignment of each parameter, by the name of its kernel.
type Entries = BTreeMap<String, Vec<(usize, usize)>>;

fn entries() -> Entries {
    // As in `.param .u32 name`, or `.param .align 4 .b8 name[12]`.
    let parameter = |text: &str| match Vec::from_iter(text.split([' ', '[', ']']).filter(|word| !word.is_empty()))[..] {
        [".align", align, ".b8", _, size, ..] => (size.parse().unwrap(), align.parse().unwrap()),
        [ty, ..] => [ty[2..].parse::<usize>().unwrap() / 8; 2].into(),
        [] => panic!("{text}"),
    };
    let entry = |text: &str| {
        let (name, parameters) = text.split_once(')').unwrap().0.split_once('(').unwrap();
        (name.into(), parameters.split(".param ").skip(1).map(parameter).collect())
    };
    PTX.split(".entry ").skip(1).map(entry).collect()
}

/// The name in the PTX of the kernel with this `c_name`, which holds its number.
fn symbol(entries: &Entries, layout: &StructLayout) -> String {
    let name = layout.name().to_lowercase();
    let mut symbols = entries.keys();
    symbols.find(|symbol| **symbol == name || symbol.contains(&format!("{}{name}", name.len()))).unwrap().clone()
}

impl Launcher for Entries {
    fn launch<K: Kernel>(&mut self, layout: &'static StructLayout, mut arguments: KernelArgs<K>, _: &[f32]) {
        let expected = self.remove(&symbol(self, layout)).unwrap();
        assert!(arguments.iter().map(|it| it.size()).eq(expected.iter().map(|(size, _)| *size)), "{}", layout.name());
        let is_aligned =
            |(pointer, (_, align)): (&*mut std::ffi::c_void, &(usize, usize))| pointer.addr().is_multiple_of(*align);
        assert!(arguments.params().iter().zip(&expected).all(is_aligned), "{}", layout.name());
    }
}

#[test]
#[ignore = "needs clang, and a network"]
fn encoded_arguments_are_those_of_the_ptx() {
    let (mut layouts, mut entries) = (Vec::new(), entries());
    launch_each(DeviceAddress::NULL, &mut layouts);
    CHeader::cuda(SOURCE).strict().check_all(&layouts).unwrap();
    launch_each(DeviceAddress::NULL, &mut entries);
    assert!(entries.is_empty() && layouts.len() == 40);
}

#[test]
#[ignore = "needs clang, and a network"]
fn imported_arguments_and_names_are_those_of_the_ptx() {
    let module = Import::new(SOURCE).kernels().generate().unwrap();
    let kernels = module.source().lines().filter_map(|line| line.strip_prefix("impl ")?.strip_suffix(" {"));
    let main = format!(
        "mod kernels;
        fn main() {{
            let mut entries = std::collections::BTreeMap::new();
            macro_rules! add {{ ($($kernel:ident)+) => {{$(
                use kernels::$kernel;
                let arguments = native_struct_core::Kernel::kernel_args(&<$kernel as native_struct_core::NativeStruct>::DEFAULT);
                let fields = <$kernel as native_struct_core::NativeStruct>::LAYOUT.fields();
                let each = arguments.iter().zip(fields).map(|(argument, field)| (argument.size(), field.ty().align()));
                entries.insert($kernel::KERNEL_NAME, Vec::from_iter(each));
            )+}} }}
            add!({});
            print!(\"{{entries:?}}\");
        }}",
        Vec::from_iter(kernels).join(" ")
    );
    let user = UserCrate::new("random-kernels", &[]);
    assert_eq!(
        user.write("src/kernels.rs", module.source()).write("src/main.rs", main).run(&[]),
        format!("{:?}", entries())
    );
}

struct OnGpu {
    module: sys::CUmodule,
    out: sys::CUdeviceptr,
}

impl Launcher for OnGpu {
    fn launch<K: Kernel>(&mut self, layout: &'static StructLayout, mut arguments: KernelArgs<K>, sent: &[f32]) {
        let (name, mut read) = (CString::new(symbol(&entries(), layout)).unwrap(), vec![0_f32; sent.len()]);
        // SAFETY: the context is current. The struct has been checked against the kernel, which writes `sent.len()` floats.
        unsafe {
            let function = result::module::get_function(self.module, name).unwrap();
            result::launch_kernel(function, (1, 1, 1), (1, 1, 1), 0, std::ptr::null_mut(), arguments.params()).unwrap();
            result::memcpy_dtoh_sync(&mut read, self.out).unwrap();
        }
        assert_eq!(read, sent, "{}", layout.c_name());
    }
}

#[test]
#[ignore = "needs an NVIDIA GPU"]
fn random_kernels_copy_every_argument_needs_gpu() -> Result<(), Box<dyn Error>> {
    // SAFETY: the system's CUDA library is trusted to be one.
    assert!(unsafe { sys::is_culib_present() }, "there is no CUDA driver");
    let _context = CudaContext::new(0)?;
    // A driver refuses PTX of a later release than its own, and these kernels need nothing new.
    let lines = PTX.lines().map(|line| if line.starts_with(".version") { ".version 8.0" } else { line });
    let ptx = CString::new(Vec::from_iter(lines).join("\n"))?;
    // SAFETY: the context is current, and the text ends in a NUL.
    let mut launcher = unsafe {
        OnGpu { module: result::module::load_data(ptx.as_ptr().cast())?, out: result::malloc_sync(4 * MAX_FLOATS)? }
    };
    launch_each(DeviceAddress::new(launcher.out), &mut launcher);
    Ok(())
}
