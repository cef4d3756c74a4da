//! The run-time work that `cargo xtask bench` measures.

mod accessors;
mod chain;
mod copy;
mod create;
#[cfg(feature = "wgpu")]
mod device;
mod encode;
mod frame;
mod kernel;
mod padded;
mod parts;
mod scene;
mod work;

use std::error::Error;

use self::work::Work;

const USAGE: &str = "\
usage: native-struct-bench WORK SIZE                 check the variants against each other, and time them
       native-struct-bench WORK SIZE VARIANT TIMES   only run one, for a profiler";

/// Takes a number of structs. It comes from the command line, so the compiler cannot know it.
type Prepare = fn(usize) -> Work;

const WORKS: &[(&str, Prepare)] = &[
    ("getters", accessors::getters),
    ("setters", accessors::setters),
    ("with", accessors::with_chains),
    ("arrays", accessors::arrays),
    ("frame", frame::work),
    ("chain", chain::work),
    ("copy", copy::work),
    ("padded", padded::packed),
    ("strided", padded::strided),
    ("encode", encode::slice),
    ("scene", scene::work),
    ("tail", encode::tail),
    ("decode", encode::decode),
    ("part", parts::constant),
    ("indexed-part", parts::indexed),
    ("kernel", kernel::work),
    ("borrow", copy::borrow),
    ("one", encode::one),
    ("create", create::work),
    #[cfg(feature = "wgpu")]
    ("write", |len| device::write(wgpu::Backends::VULKAN, len)),
    #[cfg(feature = "wgpu")]
    ("write-without-driver", |len| device::write(wgpu::Backends::NOOP, len)),
    #[cfg(feature = "wgpu")]
    ("bind", device::bind),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, size, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (_, prepare) = WORKS.iter().find(|work| work.0 == name).ok_or(format!("there is no work named `{name}`"))?;
    let mut work = prepare(size.parse()?);
    match rest {
        [] => {
            work.check()?;
            for (variant, seconds) in work.time() {
                println!("{variant}\t{seconds:e}");
            }
        }
        [variant, times] => work.run(variant, times.parse()?)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

#[test]
fn the_variants_of_each_work_agree() {
    for (name, prepare) in WORKS {
        assert_eq!(prepare(8).check(), Ok(()), "{name}");
    }
}
