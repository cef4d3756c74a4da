//! The run-time work that `cargo xtask bench` measures.

mod accessors;
mod copy;
mod create;
mod frame;
mod padded;
mod work;

use std::error::Error;

use self::work::Work;

const USAGE: &str = "\
usage: native-struct-bench WORK SIZE                 check the variants against each other, and time them
       native-struct-bench WORK SIZE VARIANT TIMES   only run one, for a profiler";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, size, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let mut work = prepare(name, size.parse()?).ok_or_else(|| format!("there is no work named `{name}`"))?;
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

/// `size` is a number of structs. It comes from the command line, so the compiler cannot know it.
fn prepare(name: &str, size: usize) -> Option<Work> {
    let prepare = match name {
        "getters" => accessors::getters,
        "setters" => accessors::setters,
        "with" => accessors::with_chains,
        "arrays" => accessors::arrays,
        "frame" => frame::work,
        "copy" => copy::work,
        "padded" => padded::packed,
        "strided" => padded::strided,
        "create" => create::work,
        _ => return None,
    };
    Some(prepare(size))
}
