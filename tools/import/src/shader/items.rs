//! Turns a shader's structs into natural records: its members, with no padding and no strides.
//!
//! So the copies that a module has of one struct, in several layouts, become one record.

use std::collections::HashMap;

use native_struct_names::is_filler;
use native_struct_reflect::shader::{self, Length, Member, Struct, TypeId, Types};

use super::math;
use crate::model::{Field, Hint, Item, Key, Kind, Record, ShaderMember, Type, Unwritable, View};
use crate::options::Math;

pub(super) struct Items {
    math: Math,
    pub(super) all: HashMap<Key, Result<Item, Unwritable>>,
    /// Each struct's name in the shader, in the order in which they were met.
    pub(super) names: Vec<String>,
    /// The inputs of each struct that is a buffer's and a vertex, by its name.
    pub(super) held_vertices: HashMap<String, Vec<Member>>,
}

/// The conversion of one selection's types.
struct Conversion<'a> {
    items: &'a mut Items,
    types: &'a Types,
    keys: HashMap<TypeId, Key>,
    /// The structs that addresses point to, in the order in which they were met. One may hold its own address.
    targets: Vec<TypeId>,
}

impl Items {
    pub(super) fn new(math: Math, held_vertices: HashMap<String, Vec<Member>>) -> Self {
        Self { math, all: HashMap::new(), names: Vec::new(), held_vertices }
    }

    /// Adds a struct and those within it or behind its addresses.
    pub(super) fn add(&mut self, name: &str, types: &Types, block: &Struct) -> Key {
        let mut conversion = Conversion { items: self, types, keys: HashMap::new(), targets: Vec::new() };
        let (key, mut next) = (conversion.structure(name, block), 0);
        while let Some(target) = conversion.targets.get(next) {
            if let shader::Type::Struct(block @ Struct { name: Some(name), .. }) = types.get(*target) {
                conversion.structure(name, block);
            }
            next += 1;
        }
        key
    }

    /// The key of an equal record of this name, or a new one.
    pub(super) fn insert(&mut self, name: &str, record: Result<Record, Unwritable>) -> Key {
        let mut key = Key::from(name);
        let mut number = 1_usize;
        while let Some(known) = self.all.get(&key) {
            if can_serve(known, &record) {
                return key;
            }
            number += 1;
            key = Key(format!("{name} {number}"));
        }
        self.all.insert(key.clone(), record.map(|record| Item::new(key.clone(), Kind::Record(record))));
        self.names.push(name.into());
        key
    }

    pub(super) fn record_mut(&mut self, key: &Key) -> Option<&mut Record> {
        match self.all.get_mut(key) {
            Some(Ok(Item { kind: Kind::Record(record), .. })) => Some(record),
            _ => None,
        }
    }
}

/// Whether an item has the record's fields and any attribute that it asks for, or fails for the same reason.
fn can_serve(known: &Result<Item, Unwritable>, record: &Result<Record, Unwritable>) -> bool {
    match (known.as_ref().map(Item::record), record) {
        (Ok(Some(known)), Ok(record)) => {
            known.fields == record.fields && (record.shader.is_none() || known.shader == record.shader)
        }
        (Err(known), Err(reason)) => known == reason,
        _ => false,
    }
}

impl Conversion<'_> {
    fn structure(&mut self, name: &str, block: &Struct) -> Key {
        let record = self.fields(block).map(|fields| Record {
            c_name: block.name.clone(),
            fields,
            is_from_shader: true,
            ..Record::default()
        });
        self.items.insert(name, record)
    }

    fn fields(&mut self, block: &Struct) -> Result<Vec<Field>, Unwritable> {
        let is_kept = |member: &Member| member.location.is_some() || !member.name.as_deref().is_some_and(is_filler);
        let inputs = block.name.as_ref().and_then(|name| self.items.held_vertices.get(name));
        let located = |member: &Member| {
            let input = inputs.into_iter().flatten().find(|input| input.name == member.name);
            Member { location: input.unwrap_or(member).location, ..member.clone() }
        };
        let mut members: Vec<_> = block.members.iter().map(located).filter(is_kept).collect();
        members.sort_by_key(|member| member.location);
        if members.is_empty() {
            return Err(Unwritable("it has nothing but padding".into()));
        }
        let (mut fields, mut next_location) = (Vec::<Field>::new(), 0);
        for member in &members {
            let name = field_name(block, member)?;
            let is_input = member.location.is_some();
            let (ty, hint) = self.ty(member.ty, is_input).map_err(|what| Unwritable(format!("`{name}` {what}")))?;
            let view = match self.types.get(member.ty) {
                shader::Type::Array(array) if array.len == Length::Runtime => View::Tail,
                _ => View::Value,
            };
            let location = member.location.filter(|location| *location != next_location);
            next_location = member.location.unwrap_or(0).saturating_add(locations(self.types, member.ty));
            let may_be_rows = matches!(self.types.get(member.ty), shader::Type::Array(array) if array.may_be_rows);
            let comments =
                Vec::from_iter(may_be_rows.then(|| "If the shader has a matrix here, these are its rows.".into()));
            let shader = ShaderMember { hint, is_input, location };
            fields.push(Field { view, shader, comments, ..Field::member(&name, ty) });
        }
        Ok(fields)
    }

    /// The error ends a sentence that starts with the member.
    fn ty(&mut self, id: TypeId, is_input: bool) -> Result<(Type, Option<Hint>), &'static str> {
        let (math, types) = (self.items.math, self.types);
        let scalar = |number| math::scalar(number).ok_or("has a number that Rust lacks");
        Ok(match types.get(id) {
            shader::Type::Scalar(number) => (scalar(*number)?.into(), None),
            shader::Type::Vector(number, len) => (math::vector(math, scalar(*number)?, *len), None),
            shader::Type::Matrix(matrix) => {
                // The encoder transposes, but each location of an input is fed as it lies.
                let (columns, rows) = if is_input { matrix.vectors() } else { (matrix.columns, matrix.rows) };
                let scalar = scalar(matrix.number)?;
                let plain = || (Type::from(scalar).array(rows).array(columns), Some(Hint::Matrix));
                math::matrix(math, scalar, columns, rows).map_or_else(plain, |ty| (ty, None))
            }
            shader::Type::Array(array) => {
                let len = match array.len {
                    Length::Fixed(len) => len,
                    Length::Runtime => 0,
                    Length::Unknown => return Err("has a length that cannot be computed"),
                };
                let (element, hint) = self.ty(array.element, is_input)?;
                let looks_like_vector = matches!(element, Type::Scalar(_)) && (is_input || (2..=4).contains(&len));
                (element.array(len), hint.or(looks_like_vector.then_some(Hint::Array)))
            }
            shader::Type::Struct(block) => {
                if !self.keys.contains_key(&id) {
                    let key = self.structure(block.name.as_deref().ok_or("is a struct without a name")?, block);
                    self.keys.insert(id, key);
                }
                (Type::Named(self.keys[&id].clone()), None)
            }
            shader::Type::Address(target) => {
                let pointee = target.and_then(|target| self.pointee(target)).map_or(Type::Void, Type::Named);
                (Type::Foreign("native_struct_core::DeviceAddress", vec![pointee]), None)
            }
            shader::Type::Other => return Err("has a type that no buffer holds, such as WGSL's `bool`"),
        })
    }

    /// The key that the struct behind an address will have. That is its name, unless other members go by it too.
    fn pointee(&mut self, target: TypeId) -> Option<Key> {
        let shader::Type::Struct(Struct { name: Some(name), members, .. }) = self.types.get(target) else {
            return None;
        };
        if !self.targets.contains(&target) {
            let spelled =
                |members: &[Member]| Vec::from_iter(members.iter().map(|it| (it.name.clone(), self.types.name(it.ty))));
            let is_rival =
                |other: &Struct| other.name.as_ref() == Some(name) && spelled(&other.members) != spelled(members);
            if self.types.iter().any(|(_, ty)| matches!(ty, shader::Type::Struct(other) if is_rival(other))) {
                return None;
            }
            self.targets.push(target);
        }
        Some(Key::from(&**name))
    }
}

/// An input without a name of its own is named after its location.
fn field_name(block: &Struct, member: &Member) -> Result<String, Unwritable> {
    let is_unique = || block.members.iter().filter(|other| other.name == member.name).count() == 1;
    match (&member.name, member.location) {
        (Some(name), location) if location.is_none() || is_unique() => Ok(name.clone()),
        (_, Some(location)) => Ok(format!("location_{location}")),
        (_, None) => Err(Unwritable("its members have no names".into())),
    }
}

/// How many locations a vertex input takes. One holds 16 bytes.
fn locations(types: &Types, id: TypeId) -> u32 {
    let of_vector = |bits: usize, len: usize| bits.saturating_mul(len).div_ceil(128);
    let count = match types.get(id) {
        shader::Type::Vector(number, len) => of_vector(number.bits, *len),
        shader::Type::Matrix(matrix) => {
            let (count, len) = matrix.vectors();
            count * of_vector(matrix.number.bits, len)
        }
        shader::Type::Array(shader::Array { element, len: Length::Fixed(len), .. }) => {
            len.saturating_mul(locations(types, *element) as usize)
        }
        _ => 1,
    };
    count.try_into().unwrap_or(u32::MAX)
}
