//! The C side: each record, a function that fills it from a tape, and one that reads it onto a tape.

use std::rc::Rc;

use crate::model::{BitField, Class, Field, MAX_LEAVES, Record, Repr, Scalar, Type};

pub(crate) fn source(records: &[Rc<Record>]) -> String {
    let preamble = format!(
        "#include <stddef.h>
#include <stdint.h>

struct tape {{ uint64_t pick; size_t len; uint64_t numbers[{MAX_LEAVES}]; }};
struct side {{
    size_t size, align;
    void (*write)(void *, struct tape *);
    void (*read)(const void *, struct tape *);
}};
#define NEXT (tape->numbers[tape->len++])
#define picked_member(tape, record, members) ((tape->pick >> record % 32) % members)
"
    );
    records.iter().fold(preamble, |source, record| source + "\n" + &declaration(record) + &side(record))
}

pub(crate) fn declaration(record: &Record) -> String {
    let members: String = record.fields.iter().enumerate().map(|(index, field)| member(record, index, field)).collect();
    let (keyword, name) = (if record.is_union { "union" } else { "struct" }, record.name());
    let typedef = |attribute: &str| format!("typedef {keyword} {attribute}{{\n{members}}} {name};\n");
    match record.repr {
        Repr::Natural => typedef(""),
        Repr::Packed => typedef("__attribute__((packed)) "),
        Repr::PackedTo(bytes) => format!("#pragma pack(push, {bytes})\n{}#pragma pack(pop)\n", typedef("")),
        Repr::Aligned(bytes) => typedef(&format!("__attribute__((aligned({bytes}))) ")),
    }
}

fn member(record: &Record, index: usize, field: &Field) -> String {
    let (Scalar { c: integer, .. }, bits) = match field {
        Field::Plain(ty, _) => return format!("    {};\n", declarator(ty, &format!("f{index}"))),
        Field::Bits(integer, bits) => (integer, bits),
    };
    let list: Vec<_> = bits.iter().enumerate().map(|(nth, bits)| format!("f{index}_{nth}:{}", bits.width)).collect();
    let list = list.join(", ");
    // C would start the bitfields in whatever room the member before them left, but `bits(…)` is a whole integer.
    match record.repr {
        Repr::Natural | Repr::Aligned(_) => format!("    {integer} :0, {list};\n"),
        Repr::Packed => format!("    {integer} {list};\n"),
        Repr::PackedTo(_) => format!("    struct {{ {integer} {list}; }};\n"),
    }
}

fn declarator(ty: &Type, name: &str) -> String {
    match ty {
        Type::Scalar(scalar) => format!("{} {name}", scalar.c),
        Type::Record(record) => format!("{} {name}", record.name()),
        Type::Array(element, len) => declarator(element, &format!("{name}[{len}]")),
    }
}

fn side(record: &Record) -> String {
    let name = record.name();
    let [write, read] = [Pass::Write, Pass::Read].map(|pass| pass.record(record, "(*value)"));
    format!(
        "static void write_{name}(void *at, struct tape *tape) {{\n{name} *value = at;\n{write}}}
static void read_{name}(const void *at, struct tape *tape) {{\nconst {name} *value = at;\n{read}}}
const struct side C_{name} = {{ sizeof({name}), _Alignof({name}), write_{name}, read_{name} }};
"
    )
}

/// Visits each number in a value by its whole path, because a pointer into a packed struct may be misaligned.
#[derive(Clone, Copy)]
enum Pass {
    Write,
    Read,
}

impl Pass {
    fn record(self, record: &Record, path: &str) -> String {
        let visit = |(index, field): (usize, &Field)| {
            let code = match field {
                Field::Plain(ty, _) => self.ty(ty, &format!("{path}.f{index}")),
                Field::Bits(integer, bits) => self.bit_fields(*integer, bits, &format!("{path}.f{index}")),
            };
            if record.is_union { format!("if ({}) {{\n{code}}}\n", record.is_picked(index)) } else { code }
        };
        record.fields.iter().enumerate().map(visit).collect()
    }

    fn bit_fields(self, integer: Scalar, bits: &[BitField], path: &str) -> String {
        let visit = |(nth, bits): (usize, &BitField)| match self {
            Self::Write if bits.is_gap => format!("{path}_{nth} = 0;\n"),
            _ => self.scalar(integer, &format!("{path}_{nth}")),
        };
        bits.iter().enumerate().map(visit).collect()
    }

    fn ty(self, ty: &Type, path: &str) -> String {
        match ty {
            Type::Scalar(scalar) => self.scalar(*scalar, path),
            Type::Record(record) => self.record(record, path),
            Type::Array(element, len) => {
                let index = format!("i{}", path.matches('[').count());
                let body = self.ty(element, &format!("{path}[{index}]"));
                format!("for (int {index} = 0; {index} < {len}; {index}++) {{\n{body}}}\n")
            }
        }
    }

    fn scalar(self, scalar: Scalar, path: &str) -> String {
        match (self, scalar.class) {
            (Self::Write, Class::Fixed(_) | Class::Varying) => format!("{path} = NEXT;\n"),
            (Self::Write, Class::Float) => format!("{path} = (int16_t)NEXT;\n"),
            (Self::Write, Class::Bool) => format!("{path} = NEXT & 1;\n"),
            (Self::Write, Class::Pointer) => format!("{path} = (void *)(uintptr_t)NEXT;\n"),
            (Self::Read, Class::Fixed(_) | Class::Varying | Class::Bool) => format!("NEXT = {path};\n"),
            (Self::Read, Class::Float) => format!("NEXT = (int64_t){path};\n"),
            (Self::Read, Class::Pointer) => format!("NEXT = (uintptr_t){path};\n"),
        }
    }
}
