//! Imports the fixtures, and the random C structs of the differential test.

#[path = "../../c/build/c.rs"]
mod c;
#[path = "../../c/build/model.rs"]
mod model;
#[path = "../../c/build/random.rs"]
mod random;
#[allow(dead_code, reason = "the importer writes the declarations")]
#[path = "../../c/build/rust.rs"]
mod rust;

use std::error::Error;
use std::path::PathBuf;
use std::rc::Rc;
use std::{env, fs};

use native_struct_import::Import;

use self::model::{Field, Record, Setter, Type};

/// The same structs as the derived twins of `tests/c`.
const SEED: u64 = 1;
const RECORDS: usize = 120;

fn main() -> Result<(), Box<dyn Error>> {
    Import::new("shapes.h").include_dir("fixtures").build("shapes.rs")?;
    Import::new("fixtures/names.h").build("names.rs")?;
    Import::new("fixtures/registry.xml").build("registry.rs")?;
    random_twins()
}

fn random_twins() -> Result<(), Box<dyn Error>> {
    let records: Vec<_> = random::records(SEED, RECORDS).iter().map(|record| index_strings(record)).collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let source = folder.join("twins.c");
    fs::write(&source, c::source(&records))?;
    cc::Build::new().file(&source).warnings_into_errors(true).try_compile("twins")?;

    let imported = Import::new(&source).types(r"R\d+").generate()?;
    let module = format!("#[allow(missing_docs, unreachable_pub)]\nmod imported {{\n{}}}\n", imported.source());
    Ok(fs::write(
        folder.join("twins.rs"),
        format!("{module}use self::imported::*;\n{}", rust::harness(&records, SEED)),
    )?)
}

/// The importer takes an array of `char` for a string, so any other bytes go in one by one.
fn index_strings(record: &Record) -> Rc<Record> {
    let mut record = record.clone();
    for field in &mut record.fields {
        if let Field::Plain(Type::Array(element, _), setter) = field
            && matches!(&**element, Type::Scalar(scalar) if scalar.c == "char")
            && !record.is_union
        {
            *setter = Setter::At;
        }
    }
    Rc::new(record)
}
