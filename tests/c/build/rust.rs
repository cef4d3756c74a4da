//! The Rust side: each record's derived twin, filled and read through its generated accessors alone.

use std::rc::Rc;

use crate::c;
use crate::model::{BitField, Field, MAX_LEAVES, Record, Repr, Setter, Type};

pub(crate) fn source(records: &[Rc<Record>], seed: u64) -> String {
    harness(records, seed) + &records.iter().map(|record| declaration(record)).collect::<String>()
}

/// The cases, and the code that fills and reads each record, whoever declares it.
pub(crate) fn harness(records: &[Rc<Record>], seed: u64) -> String {
    let twins: String = records.iter().map(|record| value_impl(record)).collect();
    let cases: String = records.iter().map(|record| case(record)).collect();
    format!(
        "pub(crate) const SEED: u64 = {seed};
pub(crate) const MAX_LEAVES: usize = {MAX_LEAVES};
pub(crate) static CASES: &[Case] = &[\n{cases}];\n{twins}"
    )
}

fn case(record: &Record) -> String {
    let (name, has_union) = (record.name(), record.contains(|inner| inner.is_union));
    format!("    case!({name}, C_{name}, has_union = {has_union}, {:?}),\n", c::declaration(record))
}

fn declaration(record: &Record) -> String {
    let repr = match record.repr {
        Repr::Natural => String::new(),
        Repr::Packed => ", packed".to_owned(),
        Repr::PackedTo(bytes) => format!(", packed({bytes})"),
        Repr::Aligned(bytes) => format!(", align({bytes})"),
    };
    let fields = record.fields.iter().enumerate().map(|(index, field)| match field {
        Field::Plain(ty, _) => format!("    f{index}: {},\n", spelling(ty)),
        Field::Bits(integer, bits) => format!("    {}\n    f{index}: {},\n", bits_attribute(index, bits), integer.rust),
    });
    let (keyword, fields) = (if record.is_union { "union" } else { "struct" }, fields.collect::<String>());
    format!("\n#[derive(NativeStruct, Clone, Copy)]\n#[repr(C{repr})]\n{keyword} {} {{\n{fields}}}\n", record.name())
}

/// Leaves out the gaps at the end, as a user would.
fn bits_attribute(index: usize, bits: &[BitField]) -> String {
    let declared = bits.iter().rposition(|bits| !bits.is_gap).map_or(0, |last| last + 1);
    let list = bits[..declared].iter().enumerate().map(|(nth, BitField { width, is_gap })| {
        if *is_gap { format!("_: {width}") } else { format!("f{index}_{nth}: {width}") }
    });
    format!("#[native(bits({}))]", list.collect::<Vec<_>>().join(", "))
}

fn spelling(ty: &Type) -> String {
    match ty {
        Type::Scalar(scalar) => scalar.rust.to_owned(),
        Type::Record(record) => record.name(),
        Type::Array(element, len) => format!("[{}; {len}]", spelling(element)),
    }
}

fn value_impl(record: &Record) -> String {
    let (mut writes, mut reads) = (String::new(), String::new());
    for (index, field) in record.fields.iter().enumerate() {
        let (write, read) = access(&format!("f{index}"), field);
        if record.is_union {
            let is_picked = record.is_picked(index);
            writes += &format!("        if {is_picked} {{ {write} }}\n");
            reads += "        // SAFETY: the caller vouches that the picked member was written.\n";
            reads += &format!("        if {is_picked} {{ unsafe {{ {read} }} }}\n");
        } else {
            writes += &format!("        {write}\n");
            reads += "        // SAFETY: the caller vouches for each field.\n";
            reads += &format!("        unsafe {{ {read} }}\n");
        }
    }
    format!(
        "
impl Value for {} {{
    fn make(tape: &mut Tape) -> Self {{
        let mut value = Self::create();
{writes}        value
    }}

    unsafe fn record(&self, tape: &mut Tape) {{
{reads}    }}
}}
",
        record.name()
    )
}

/// The statements that write a field of `value`, and those that read it from `self`.
fn access(name: &str, field: &Field) -> (String, String) {
    let read = format!("self.{name}().record(tape);");
    match field {
        Field::Plain(Type::Array(_, len), Setter::At) => (
            format!("for i in 0..{len} {{ value.set_{name}_at(i, Value::make(tape)); }}"),
            format!("for i in 0..{len} {{ self.{name}_at(i).record(tape); }}"),
        ),
        Field::Plain(_, Setter::With) => (format!("value = value.with_{name}(Value::make(tape));"), read),
        Field::Plain(_, Setter::Mut) => (format!("*value.{name}_mut() = Value::make(tape);"), read),
        Field::Plain(..) => (format!("value.set_{name}(Value::make(tape));"), read),
        Field::Bits(_, bits) => {
            let each = bits.iter().enumerate().map(|(nth, BitField { width, is_gap })| {
                if *is_gap {
                    return (String::new(), "0_u8.record(tape); ".to_owned());
                }
                // Setting all ones first shows that a setter replaces the old bits.
                let write = format!("value.set_{name}_{nth}(narrow(!0, {width}))");
                let write = format!("{write}.set_{name}_{nth}(narrow(Value::make(tape), {width})); ");
                (write, format!("self.{name}_{nth}().record(tape); "))
            });
            each.collect()
        }
    }
}
