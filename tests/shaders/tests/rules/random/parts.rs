//! Cuts a random struct into parts, at random depths, and writes the code that uploads each alone.

use fastrand::Rng;

use super::model::{Case, Struct, Type};

struct Cutter<'a> {
    case: &'a Case,
    rng: &'a mut Rng,
}

/// The statements that add each part of `value` to `pieces`.
pub(super) fn statements(case: &Case, rng: &mut Rng) -> String {
    Cutter { case, rng }.members(case.root(), "")
}

impl Cutter<'_> {
    fn members(&mut self, item: &Struct, before: &str) -> String {
        let mut code = String::new();
        for field in &item.fields {
            if let Some(ty) = &field.shader {
                code += &self.value(ty, &field.rust, &format!("{before}{}", field.name));
            }
        }
        code
    }

    /// `rust` starts with the spelling of `ty`.
    fn value(&mut self, ty: &Type, rust: &str, path: &str) -> String {
        match (self.rng.u8(..4) > 0, rust.strip_prefix("Padded<"), ty) {
            (true, Some(inner), _) => self.value(ty, inner, &format!("{path} .0 ")),
            (true, None, Type::Struct(name)) => self.members(self.case.find(name), &format!("{path}.")),
            (true, None, Type::Array(element, len)) => {
                let index = format!("index{}", path.len());
                format!(
                    "for {index} in 0..{len} {{ {} }}",
                    self.value(element, &rust[1..], &format!("{path}[{index}]"))
                )
            }
            _ => format!("part!(pieces, value: {}, {path});\n", self.case.root().name),
        }
    }
}
