//! Writes random shaders in naga_oil's dialect, with imports, attributes, conditions and `#define`s.

use std::collections::HashMap;

use fastrand::Rng;
use naga_oil::compose::ShaderDefValue;

const FLAGS: [&str; 3] = ["FOG", "SKIN", "SHADOWS"];
const NUMBERS: [&str; 2] = ["LIGHTS", "LEVELS"];
/// A flag that the host always defines, so that `#if` may compare it.
const SWITCH: &str = "HDR";
/// Each with its size.
const TYPES: [(&str, usize); 7] =
    [("f32", 4), ("u32", 4), ("i32", 4), ("vec2f", 8), ("vec3f", 12), ("vec4<u32>", 16), ("mat3x3f", 48)];

/// A shader whose struct `Root` is to be read.
pub struct Case {
    pub source: String,
    /// Each after those that it imports.
    pub modules: Vec<Module>,
    /// What the host says of each name. `None` is not defined.
    pub defines: HashMap<&'static str, Option<ShaderDefValue>>,
    /// Some line is written for another preprocessor, as `#elif` is.
    pub has_foreign_line: bool,
}

pub struct Module {
    pub file: String,
    /// The path in `#define_import_path`, or else the file's in quotes.
    pub name: String,
    pub source: String,
}

struct Generator {
    rng: Rng,
    modules: Vec<Module>,
    /// The `#import` lines of the file that is being written.
    imports: Vec<String>,
    /// How many members and aliases have been named.
    names: usize,
    allows_foreign_lines: bool,
    has_foreign_line: bool,
}

pub fn case(seed: u64) -> Case {
    let mut rng = Rng::with_seed(seed);
    let module_count = rng.usize(..4);
    // Without an import, such a line would show that the file is not naga_oil's.
    let allows_foreign_lines = module_count > 0 && rng.u8(..5) == 0;
    let (modules, imports) = (Vec::new(), Vec::new());
    let mut generator = Generator { rng, modules, imports, names: 0, allows_foreign_lines, has_foreign_line: false };
    for number in 0..module_count {
        generator.add_module(number);
    }
    let (source, defines) = (generator.root(), generator.host_defines());
    Case { source, defines, modules: generator.modules, has_foreign_line: generator.has_foreign_line }
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.rng.u8(..count) == 0
    }

    /// naga_oil refuses a module's member whose name ends in a digit.
    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}x", self.names)
    }

    fn host_defines(&mut self) -> HashMap<&'static str, Option<ShaderDefValue>> {
        let mut defines = HashMap::from([(SWITCH, Some(ShaderDefValue::Bool(self.rng.bool())))]);
        for flag in FLAGS {
            let value = self.pick(&[None, None, Some(true), Some(true), Some(false)]);
            defines.insert(flag, value.map(ShaderDefValue::Bool));
        }
        for number in NUMBERS {
            defines.insert(number, Some(ShaderDefValue::UInt(self.rng.u32(1..5))));
        }
        defines
    }

    fn add_module(&mut self, number: usize) {
        let file = format!("shaders/part{number}.wgsl");
        let is_named = !self.one_in(4);
        let name = if is_named { format!("engine::part{number}") } else { format!("\"{file}\"") };
        let heading = if is_named { format!("#define_import_path {name}\n") } else { String::new() };
        let count = format!("const COUNT: u32 = {};\n", self.length());
        let structs = self.structure("Inner", None) + &self.structure("Outer", Some("Inner"));
        let source = heading + &self.take_imports() + &count + &structs;
        self.modules.push(Module { file, name, source });
    }

    fn root(&mut self) -> String {
        // An import shows the dialect, so the root has one if there is a module.
        let first = (!self.modules.is_empty()).then(|| format!("    first: {},\n", self.imported("Inner")));
        let members = first.unwrap_or_default() + &self.members(Some("Local"), 0);
        let mut parts = vec![self.structure("Local", None), format!("struct Root {{\n{members}    last: f32,\n}}\n")];
        for _ in 0..self.rng.usize(..3) {
            let (at, define) = (self.rng.usize(..=parts.len()), self.define());
            parts.insert(at, define);
        }
        self.take_imports() + &parts.concat() + "@group(0) @binding(0) var<storage> root: Root;\n"
    }

    fn take_imports(&mut self) -> String {
        self.imports.sort();
        self.imports.dedup();
        self.imports.drain(..).collect()
    }

    fn define(&mut self) -> String {
        let line = match self.rng.u8(..4) {
            0 => format!("#define {} {}\n", self.pick(&NUMBERS), self.rng.u8(1..5)),
            1 => format!("#define {SWITCH} {}\n", self.rng.bool()),
            _ => format!("#define {} {}\n", self.pick(&FLAGS), self.pick(&["", "true", "false", "0", "1.5"])),
        };
        if self.rng.bool() { line } else { format!("#{}\n{line}#endif\n", self.condition()) }
    }

    fn structure(&mut self, name: &str, local: Option<&str>) -> String {
        let variant = |generator: &mut Self| {
            let last = generator.member(local);
            format!("struct {name} {{\n{}{last}}}\n", generator.members(local, 0))
        };
        let first = variant(self);
        if self.one_in(5) { format!("#{}\n{first}#else\n{}#endif\n", self.condition(), variant(self)) } else { first }
    }

    fn members(&mut self, local: Option<&str>, depth: usize) -> String {
        let mut text = String::new();
        for _ in 0..self.rng.usize(1..3) {
            text += &if depth < 2 && self.one_in(3) { self.branches(local, depth + 1) } else { self.member(local) };
        }
        text
    }

    fn branches(&mut self, local: Option<&str>, depth: usize) -> String {
        let mut text = format!("#{}\n{}", self.condition(), self.members(local, depth));
        if self.one_in(3) {
            let line = match self.is_foreign() {
                true => self.pick(&["elif LIGHTS > 2", "elseif LIGHTS > 2", "else if (LEVELS < 3)"]).into(),
                false => format!("else {}", self.condition()),
            };
            text += &format!("#{line}\n{}", self.members(local, depth));
        }
        if self.rng.bool() {
            text += &format!("#else // otherwise\n{}", self.members(local, depth));
        }
        text + "#endif\n"
    }

    fn is_foreign(&mut self) -> bool {
        let is_foreign = self.allows_foreign_lines && self.one_in(3);
        self.has_foreign_line |= is_foreign;
        is_foreign
    }

    /// A line of the preprocessor, without its `#`.
    fn condition(&mut self) -> String {
        let condition = match self.rng.u8(..6) {
            0 => format!("if {SWITCH} {} {}", self.pick(&["==", "!="]), self.rng.bool()),
            1 | 2 => {
                let sign = self.pick(&["==", "!=", "<", "<=", ">", ">="]);
                format!("if {} {sign} {}", self.pick(&NUMBERS), self.rng.u8(1..5))
            }
            _ => format!("{} {}", self.pick(&["ifdef", "ifdef", "ifndef"]), self.pick(&FLAGS)),
        };
        if self.is_foreign() { format!("{condition} {} SKIN", self.pick(&["&&", "||"])) } else { condition }
    }

    fn member(&mut self, local: Option<&str>) -> String {
        let (plain, size) = self.pick(&TYPES);
        let attribute = match self.rng.u8(..24) {
            0 => format!("@size({}) ", size + 4 * self.rng.usize(..4)),
            1 => format!("@align({}) ", self.pick(&[16, 32])),
            _ => String::new(),
        };
        let ty = match (self.rng.u8(..4), local) {
            _ if attribute.starts_with("@size") => plain.into(),
            (0, Some(local)) => local.into(),
            (1, _) if !self.modules.is_empty() => {
                let item = self.pick(&["Inner", "Outer"]);
                self.imported(item)
            }
            _ => plain.into(),
        };
        let ty = if attribute.is_empty() && self.one_in(5) { format!("array<{ty}, {}>", self.length()) } else { ty };
        format!("    {attribute}{}: {ty},\n", self.name())
    }

    fn length(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => format!("#{{{}}}u", self.pick(&NUMBERS)),
            1 => format!("#{}", self.pick(&NUMBERS)),
            2 if !self.modules.is_empty() => self.imported("COUNT"),
            _ => self.rng.u8(1..4).to_string(),
        }
    }

    /// Imports an item of some module in some spelling, and returns what to call the item.
    fn imported(&mut self, item: &str) -> String {
        let (index, alias) = (self.rng.usize(..self.modules.len()), self.name());
        let module = self.modules[index].name.clone();
        let (import, name) = match (self.rng.u8(..5), module.strip_prefix("engine::")) {
            (0, Some(short)) => (module.clone(), format!("{short}::{item}")),
            (1, Some(_)) => (format!("{module} as {alias}"), format!("{module}::{item}")),
            (2, _) => (format!("{module} as {alias}"), format!("{alias}::{item}")),
            (3, _) => (format!("{module}::{{\n    {item} as {alias},\n}}"), alias),
            _ => (format!("{module}::{item} as {alias}"), alias),
        };
        self.imports.push(format!("#import {import}\n"));
        name
    }
}
