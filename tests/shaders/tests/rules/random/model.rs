//! Random structs: a shader's type for each field, and a Rust spelling of it that takes no care over layout.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Glsl,
    Wgsl,
    Hlsl,
    OpenCl,
    Cuda,
}

/// How the Rust types are chosen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// Types that `encode` takes.
    Natural,
    /// Also types that need a fix. With `pads_vec3`, a `vec3` element has the stride of a `vec4`, so that four
    /// components may stand for it.
    Careless { pads_vec3: bool },
}

/// A shader's type. Scalars go by their Rust names.
#[derive(Clone)]
pub(super) enum Type {
    Scalar(&'static str),
    Vector(&'static str, usize),
    Matrix { scalar: &'static str, columns: usize, rows: usize },
    Array(Box<Type>, usize),
    Struct(String),
}

pub(super) struct Field {
    pub(super) name: String,
    pub(super) rust: String,
    pub(super) hint: Option<String>,
    /// `None` for padding and markers.
    pub(super) shader: Option<Type>,
}

pub(super) struct Struct {
    pub(super) name: String,
    /// What follows `C` in its `repr`.
    pub(super) repr: &'static str,
    pub(super) fields: Vec<Field>,
}

impl Struct {
    pub(super) fn members(&self) -> impl Iterator<Item = (&str, &Type)> {
        self.fields.iter().filter_map(|field| Some((field.name.as_str(), field.shader.as_ref()?)))
    }
}

/// Structs that may each use those before them. The last is the one that is checked.
pub(super) struct Case(pub(super) Vec<Struct>);

impl Case {
    pub(super) fn root(&self) -> &Struct {
        self.0.last().unwrap()
    }

    pub(super) fn find(&self, name: &str) -> &Struct {
        self.0.iter().find(|item| item.name == name).unwrap()
    }

    /// How many scalars the root has.
    pub(super) fn number_count(&self) -> usize {
        self.numbers_in(&Type::Struct(self.root().name.clone()))
    }

    fn numbers_in(&self, ty: &Type) -> usize {
        match ty {
            Type::Scalar(_) => 1,
            Type::Vector(_, len) => *len,
            Type::Matrix { columns, rows, .. } => columns * rows,
            Type::Array(element, len) => len * self.numbers_in(element),
            Type::Struct(name) => self.find(name).members().map(|(_, ty)| self.numbers_in(ty)).sum(),
        }
    }
}

pub(super) struct Generator {
    pub(super) rng: Rng,
    pub(super) language: Language,
    pub(super) manner: Manner,
}

impl Generator {
    pub(super) fn case(&mut self, number: usize) -> Case {
        let mut structs = Vec::new();
        for level in 0..self.rng.usize(1..=3) {
            let next = self.structure(format!("Case{number}Level{level}"), &structs);
            structs.push(next);
        }
        Case(structs)
    }

    fn structure(&mut self, name: String, earlier: &[Struct]) -> Struct {
        let count = self.rng.usize(1..=6);
        // Each struct uses the one before it, so that the check of the last reaches them all.
        let nested_at = self.rng.usize(..count);
        let mut fields = Vec::new();
        for index in 0..count {
            self.maybe_pad(&mut fields);
            let leaf = match earlier {
                [.., last] if index == nested_at => Type::Struct(last.name.clone()),
                [_, ..] if self.one_in(5) => Type::Struct(self.rng.choice(earlier).unwrap().name.clone()),
                _ => self.numeric(),
            };
            let dimensions = self.pick(&[0, 0, 0, 0, 1, 1, 2]);
            let ty = (0..dimensions).fold(leaf, |ty, _| Type::Array(Box::new(ty), self.rng.usize(1..=5)));
            let mut hint = None;
            let rust = self.spell(&ty, false, &mut hint);
            fields.push(Field { name: format!("member{index}"), rust, hint: hint.map(String::from), shader: Some(ty) });
        }
        self.maybe_pad(&mut fields);
        let may_be_packed = earlier.is_empty() && fields.iter().all(|field| !field.rust.starts_with("Padded"));
        let repr = match self.rng.usize(..16) {
            0 => "align(16)",
            1 => "align(64)",
            2 if may_be_packed => "packed",
            3 if may_be_packed => "packed(4)",
            _ => "",
        };
        Struct { name, repr, fields }
    }

    fn maybe_pad(&mut self, fields: &mut Vec<Field>) {
        while self.one_in(6) {
            let rust = self.pick(&["u8", "u32", "u64", "[u32; 3]", "[u8; 20]", "[u128; 0]", "PhantomData<u8>"]).into();
            fields.push(Field { name: format!("_pad{}", fields.len()), rust, hint: None, shader: None });
        }
    }

    fn numeric(&mut self) -> Type {
        let scalar = self.pick(match self.language {
            Language::Wgsl => &["f32", "f32", "f32", "F16", "i32", "u32"][..],
            Language::Hlsl => &["f32", "f32", "f32", "f32", "F16", "f64", "i16", "u16", "i32", "u32", "i64", "u64"],
            _ => &["f32", "f32", "f32", "f32", "F16", "f64", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"],
        });
        match self.rng.usize(..3) {
            0 => Type::Scalar(scalar),
            _ if self.language == Language::Cuda && scalar == "F16" => Type::Vector(scalar, 2),
            2 if self.language == Language::OpenCl && self.one_in(5) => Type::Vector(scalar, self.pick(&[8, 16])),
            1 if ["F16", "f32", "f64"].contains(&scalar) => {
                Type::Matrix { scalar, columns: self.rng.usize(2..=4), rows: self.rng.usize(2..=4) }
            }
            _ => Type::Vector(scalar, self.rng.usize(2..=4)),
        }
    }

    fn spell(&mut self, ty: &Type, is_element: bool, hint: &mut Option<&str>) -> String {
        let pads_vec3 = self.manner == Manner::Careless { pads_vec3: true };
        let text = match *ty {
            Type::Scalar(scalar) => self.spell_scalar(scalar).into(),
            Type::Vector("f32", 3) if self.one_in(2) => self.pick(&["Vec3", "Vec3A"]).into(),
            Type::Vector("f32", 4) if self.one_in(2) => self.pick(&["Vec4", "Quat"]).into(),
            Type::Vector(scalar, 3) if is_element && pads_vec3 && self.one_in(3) => format!("[{scalar}; 4]"),
            Type::Vector(scalar, len @ 5..) => {
                *hint = Some("vector");
                format!("[{}; {len}]", self.spell_scalar(scalar))
            }
            Type::Vector(scalar, len) => match self.spell_scalar(scalar) {
                "bool" => {
                    *hint = Some("vector");
                    format!("[bool; {len}]")
                }
                address if address.starts_with(['*', 'D']) => format!("[{scalar}; {len}]"),
                number => format!("[{number}; {len}]"),
            },
            Type::Matrix { scalar: "f32", columns: 3, rows: 3 } if self.one_in(2) => {
                self.pick(&["Mat3", "Mat3A"]).into()
            }
            Type::Matrix { scalar: "f32", columns, rows } if columns == rows && self.one_in(2) => format!("Mat{rows}"),
            Type::Matrix { scalar, columns, rows } => {
                *hint = Some("matrix");
                format!("[{}; {columns}]", self.spell(&Type::Vector(scalar, rows), true, hint))
            }
            Type::Array(ref element, len) => {
                let text = self.spell(element, true, hint);
                if matches!(**element, Type::Scalar(_)) && !text.starts_with("Padded") {
                    *hint = Some("array");
                }
                format!("[{text}; {len}]")
            }
            Type::Struct(ref name) => name.clone(),
        };
        if self.one_in(if is_element { 5 } else { 25 }) { format!("Padded<{text}>") } else { text }
    }

    /// Now and then, a type that is encoded as `scalar`, or whose fix is `scalar`.
    fn spell_scalar(&mut self, scalar: &'static str) -> &'static str {
        match (scalar, self.language, self.one_in(4)) {
            ("u8", Language::OpenCl | Language::Cuda, true) => "bool",
            ("u32", Language::OpenCl | Language::Cuda, true) => "Bool32",
            ("u32", _, true) if self.manner == Manner::Natural => self.pick(&["bool", "bool", "Bool32"]),
            _ if self.manner == Manner::Natural => scalar,
            ("u64", Language::Cuda, true) => self.pick(&["*const u8", "usize", "u128"]),
            ("i32", Language::Cuda, true) => scalar,
            ("u32", Language::Wgsl, true) => self.pick(&["bool", "Bool32", "usize", "u8", "u64", "*const u8"]),
            ("f32", Language::Wgsl, true) => "f64",
            ("u32", _, true) => self.pick(&["bool", "Bool32", "usize"]),
            ("u64", _, true) => self.pick(&["*const u8", "u128"]),
            ("i32", _, true) => "isize",
            _ => scalar,
        }
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.rng.usize(..chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }
}
