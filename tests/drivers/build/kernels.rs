//! Random kernels that copy each number of their arguments to a buffer of floats, with the Rust that launches them.

use std::path::Path;
use std::{fs, io};

const KERNELS: usize = 40;

/// Each number in Rust, in OpenCL C, and in CUDA, with the stem of CUDA's vectors of it.
const NUMBERS: [(&str, &str, &str, &str); 10] = [
    ("i8", "char", "signed char", "char"),
    ("u8", "uchar", "unsigned char", "uchar"),
    ("i16", "short", "short", "short"),
    ("u16", "ushort", "unsigned short", "ushort"),
    ("i32", "int", "int", "int"),
    ("u32", "uint", "unsigned", "uint"),
    ("i64", "long", "long long", "longlong"),
    ("u64", "ulong", "unsigned long long", "ulonglong"),
    ("f32", "float", "float", "float"),
    ("f64", "double", "double", "double"),
];

/// An argument, or a part of one.
struct Value {
    c_type: String,
    rust_type: String,
    /// What a field of it needs.
    attribute: &'static str,
    literal: String,
    /// The path of each number in it, as in `.m0.x`.
    paths: Vec<String>,
}

struct Generator {
    random: fastrand::Rng,
    is_cuda: bool,
    c: String,
    rust: String,
    /// The numbers of the present kernel.
    sent: Vec<f32>,
    structs: usize,
}

pub(crate) fn write(folder: &Path) -> io::Result<()> {
    for (is_cuda, extension) in [(true, "cu"), (false, "cl")] {
        let (random, c) = (fastrand::Rng::with_seed(is_cuda.into()), String::new());
        let mut generator = Generator { random, is_cuda, c, rust: String::new(), sent: Vec::new(), structs: 0 };
        let launches = String::from_iter((0..KERNELS).map(|index| generator.kernel(index)));
        let pointer = if is_cuda { "DeviceAddress" } else { "MemObject" };
        let all =
            format!("pub(crate) fn launch_each(out: {pointer}<f32>, launcher: &mut impl Launcher) {{\n{launches}}}\n");
        fs::write(folder.join(format!("random.{extension}")), generator.c)?;
        fs::write(folder.join(format!("random_{extension}.rs")), generator.rust + &all)?;
    }
    Ok(())
}

impl Generator {
    /// Declares a kernel on both sides, and returns the statement that launches it.
    fn kernel(&mut self, index: usize) -> String {
        let arguments = Vec::from_iter((0..self.random.usize(1..12)).map(|_| self.value(0)));
        let [mut parameters, mut fields, mut literals, mut body] = [const { String::new() }; 4];
        for (at, Value { c_type, rust_type, attribute, literal, paths }) in arguments.iter().enumerate() {
            parameters += &format!("{c_type} a{at}, ");
            fields += &format!("{attribute} a{at}: {rust_type}, ");
            literals += &format!("a{at}: {literal}, ");
            body.extend(paths.iter().map(|path| format!("*out++ = (float)a{at}{path}; ")));
        }
        let (mut name, cuda_rest) = (format!("k{index}"), format!("({parameters}float *__restrict__ out) {{ {body}}}"));
        self.c += &match (self.is_cuda, index % 4) {
            (false, _) => {
                // The last number passes through the end of the local memory.
                fields += "out: MemObject<f32>, shared: LocalMemory<[f32; 4]>";
                literals += "shared: LocalMemory::new(5), ";
                let body = format!("{body}shared[4].w = out[-1]; barrier(CLK_LOCAL_MEM_FENCE); out[-1] = shared[4].w;");
                format!("__kernel void {name}({parameters}__global float *out, __local float4 *shared) {{ {body} }}\n")
            }
            (_, 0) => format!("extern \"C\" __global__ void {name}{cuda_rest}\n"),
            (_, 1) => format!("__global__ void {name}{cuda_rest}\n"),
            (_, 2) => {
                let text = format!("namespace a::b {{ __global__ void {name}{cuda_rest} }}\n");
                name = format!("a::b::{name}");
                text
            }
            _ => {
                let template = format!(
                    "template <class T, int N> __global__ void {name}{}",
                    cuda_rest.replace("float *__", "T *__")
                );
                name += "<float, -3>";
                format!("{template}\ntemplate __global__ void {name}({parameters}float *out);\n")
            }
        };
        let (rule, last) = if self.is_cuda { ("cuda", "out: DeviceAddress<f32>") } else { ("opencl", "") };
        self.rust +=
            &format!("#[derive(NativeStruct)] #[native(kernel, encode({rule}), c_name = {name:?}, no_accessors)] ");
        self.rust += &format!("struct K{index} {{ {fields}{last} }}\n");
        format!(
            "launcher.launch(K{index}::LAYOUT, K{index} {{ {literals}out }}.kernel_args(), &{:?});\n",
            std::mem::take(&mut self.sent)
        )
    }

    fn value(&mut self, depth: usize) -> Value {
        let (rust, opencl, cuda, stem) = NUMBERS[self.random.usize(..NUMBERS.len())];
        let len = match self.random.usize(..8) {
            0 if depth < 2 => return self.structure(depth),
            1 if self.is_cuda => {
                self.sent.push(1.0);
                let [c_type, rust_type, literal] = ["bool", "bool", "true"].map(String::from);
                return Value { c_type, rust_type, attribute: "", literal, paths: vec![String::new()] };
            }
            1 => [8, 16][self.random.usize(..2)],
            len @ 2..=4 => len,
            _ => 1,
        };
        let numbers = Vec::from_iter((0..len).map(|_| self.random.u8(1..128)));
        self.sent.extend(numbers.iter().copied().map(f32::from));
        let literals = Vec::from_iter(numbers.iter().map(|number| format!("{number}_{rust}"))).join(", ");
        if len == 1 {
            let c_type = if self.is_cuda { cuda } else { opencl }.into();
            return Value {
                c_type,
                rust_type: rust.into(),
                attribute: "",
                literal: literals,
                paths: vec![String::new()],
            };
        }
        let component = |at: usize| if self.is_cuda { format!(".{}", &"xyzw"[at..=at]) } else { format!(".s{at:x}") };
        Value {
            c_type: format!("{}{len}", if self.is_cuda { stem } else { opencl }),
            rust_type: format!("[{rust}; {len}]"),
            attribute: "#[native(vector)]",
            literal: format!("[{literals}]"),
            paths: (0..len).map(component).collect(),
        }
    }

    fn structure(&mut self, depth: usize) -> Value {
        let members = Vec::from_iter((0..self.random.usize(1..5)).map(|_| self.value(depth + 1)));
        let (name, mut paths) = (format!("S{}", self.structs), Vec::new());
        let [mut declarations, mut fields, mut literals] = [const { String::new() }; 3];
        for (at, member) in members.iter().enumerate() {
            declarations += &format!("{} m{at}; ", member.c_type);
            fields += &format!("{} m{at}: {}, ", member.attribute, member.rust_type);
            literals += &format!("m{at}: {}, ", member.literal);
            paths.extend(member.paths.iter().map(|path| format!(".m{at}{path}")));
        }
        self.structs += 1;
        self.c += &format!("typedef struct {{ {declarations}}} {name};\n");
        self.rust += &format!(
            "#[derive(NativeStruct, Clone, Copy)] #[repr(C)] #[native(no_accessors)] struct {name} {{ {fields}}}\n"
        );
        Value {
            literal: format!("{name} {{ {literals}}}"),
            c_type: name.clone(),
            rust_type: name,
            attribute: "",
            paths,
        }
    }
}
